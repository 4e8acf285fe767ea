import { InputError } from "../core/errors.ts";

export function parseRepository(flag: string): { owner: string; repo: string } {
  const [, owner, repo] = /^([\w.-]+)\/([\w.-]+?)(?:\.git)?$/.exec(flag) ?? [];
  if (!owner || !repo) throw new InputError(`--repo is "${flag}". Give the repository as owner/name.`);
  return { owner, repo };
}

export function requireToken(env: NodeJS.ProcessEnv): string {
  const token = env.GITHUB_TOKEN || env.GH_TOKEN;
  if (token) return token;
  throw new InputError('--repo needs a token. Set GITHUB_TOKEN, for example to the output of "gh auth token".');
}
