import { HOME_FOLDER } from "../../config/config.ts";

export const CHECKS_FOLDER = `${HOME_FOLDER}/checks/`;
