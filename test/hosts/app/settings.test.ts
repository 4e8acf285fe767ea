import { generateKeyPairSync } from "node:crypto";
import { expect, it } from "vitest";
import { InputError } from "../../../src/core/errors.ts";
import { readCredentials } from "../../../src/hosts/app/credentials.ts";
import { environmentIn, readSettings } from "../../../src/hosts/app/settings.ts";
import { scratch, writeFiles } from "../../support/repository.ts";
import { KEY, PEM } from "./harness.ts";

const GOOD = { APP_ID: "7", PRIVATE_KEY: PEM, WEBHOOK_SECRET: "secret" };
const PKCS8 = KEY.export({ type: "pkcs8", format: "pem" });
const ELLIPTIC = generateKeyPairSync("ed25519").privateKey.export({ type: "pkcs8", format: "pem" });

function read(variables: object, files = {}) {
  const directory = writeFiles(scratch(), files);
  const env = environmentIn(directory, { ...GOOD, ...variables });
  return { ...readCredentials(env, directory), ...readSettings(env) };
}

it("has defaults that listen on this machine alone", () => {
  expect(read({})).toMatchObject({
    appId: 7,
    address: { host: "localhost", port: 3000 },
    apiUrl: "https://api.github.com",
    sweepMs: 15 * 60_000,
  });
});

it.each([
  ["as PKCS #8", PKCS8],
  ["with written line breaks", PEM.replaceAll("\n", "\\n")],
  ["with spaces for line breaks", PEM.replaceAll("\n", " ")],
  ["with CRLF", PEM.replaceAll("\n", "\r\n")],
  ["in base64", Buffer.from(PEM).toString("base64")],
])("reads a key %s", (_, key) => expect(read({ PRIVATE_KEY: key }).privateKey).toBe(PKCS8));

it("takes from .env what the environment leaves blank", () => {
  const files = {
    ".env": "APP_ID=8\r\nPORT=4000\r\nPRIVATE_KEY_PATH=app.pem\r\nGHE_HOST=github.example\r\n",
    "app.pem": PEM,
  };
  expect(read({ PORT: " ", PRIVATE_KEY: "" }, files)).toMatchObject({
    appId: 7,
    privateKey: PKCS8,
    address: { port: 4000 },
    apiUrl: "https://github.example/api/v3",
  });
});

it.each([
  [
    "no settings",
    { APP_ID: "", PRIVATE_KEY: "", WEBHOOK_SECRET: "" },
    /APP_ID, PRIVATE_KEY, WEBHOOK_SECRET.*--register/,
  ],
  ["no secret", { WEBHOOK_SECRET: " " }, /needs WEBHOOK_SECRET,/],
  ["a client ID", { APP_ID: "Iv1.abc" }, /APP_ID is not a number.*not the client ID/],
  ["half a key", { PRIVATE_KEY: PEM.slice(0, 300) }, /PRIVATE_KEY holds no RSA private key/],
  ["another kind of key", { PRIVATE_KEY: ELLIPTIC }, /PRIVATE_KEY holds no RSA private key/],
  ["a missing key file", { PRIVATE_KEY: "", PRIVATE_KEY_PATH: "gone.pem" }, /PRIVATE_KEY_PATH cannot be read/],
  ["a port too high", { PORT: "70000" }, /PORT is "70000"/],
  ["no time between sweeps", { CONTENTHAWK_SWEEP_MINUTES: "0" }, /CONTENTHAWK_SWEEP_MINUTES is "0"/],
  ["minutes with a unit", { CONTENTHAWK_SWEEP_MINUTES: "5m" }, /CONTENTHAWK_SWEEP_MINUTES is "5m"/],
  ["a bare host", { GITHUB_API_URL: "github.example" }, /GITHUB_API_URL must be/],
])("refuses %s by name", (_, variables, message) => {
  expect(() => read(variables)).toThrow(InputError);
  expect(() => read(variables)).toThrow(message);
});
