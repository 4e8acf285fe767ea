import { createPrivateKey, type KeyObject } from "node:crypto";
import { resolve } from "node:path";
import { InputError } from "../../core/errors.ts";
import { ENV_FILE, readText } from "./settings.ts";

export interface Credentials {
  readonly appId: number;
  readonly privateKey: string;
  readonly secret: string;
}

const PEM = /-----BEGIN ((?:RSA )?PRIVATE KEY)-----([^-]+)-----END \1-----/;

/** Probot would do without a webhook secret, by taking one that everybody knows. */
export function readCredentials(env: NodeJS.ProcessEnv, directory: string): Credentials {
  const { APP_ID: id, PRIVATE_KEY_PATH: keyPath, WEBHOOK_SECRET: secret } = env;
  const key = env.PRIVATE_KEY ?? (keyPath && readText(resolve(directory, keyPath), "PRIVATE_KEY_PATH"));
  if (!id || key === undefined || !secret) {
    const missing = Object.entries({ APP_ID: id, PRIVATE_KEY: key, WEBHOOK_SECRET: secret })
      .filter(([, value]) => value === undefined)
      .map(([name]) => name);
    throw new InputError(
      `The App needs ${missing.join(", ")}, from its settings page on GitHub, in the environment or in ${ENV_FILE}. ` +
        'If there is no App yet, run "contenthawk serve --register URL", with the address where GitHub will reach it.',
    );
  }
  if (!/^[1-9]\d{0,14}$/.test(id))
    throw new InputError('APP_ID is not a number. Give the "App ID" on the App\'s settings page, not the client ID.');
  return { appId: Number(id), privateKey: pemOf(key, env.PRIVATE_KEY ? "PRIVATE_KEY" : "PRIVATE_KEY_PATH"), secret };
}

/** Hosting panels turn a key's line breaks into `\n` or spaces, or take only base64. */
function pemOf(text: string, setting: string): string {
  const key = parseKey(text) ?? parseKey(Buffer.from(text, "base64").toString());
  if (key?.asymmetricKeyType === "rsa") return key.export({ type: "pkcs8", format: "pem" }).toString();
  throw new InputError(
    `${setting} holds no RSA private key. Give the whole .pem file from the App's settings page, ` +
      `with its BEGIN and END lines. In ${ENV_FILE}, put it in double quotes.`,
  );
}

function parseKey(text: string): KeyObject | null {
  const [, kind, body = ""] = PEM.exec(text) ?? [];
  try {
    const key = Buffer.from(body.replace(/\\+[rn]/g, ""), "base64");
    return createPrivateKey({ key, format: "der", type: kind === "PRIVATE KEY" ? "pkcs8" : "pkcs1" });
  } catch {
    return null;
  }
}
