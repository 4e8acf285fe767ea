export type Treatment = "keep" | "compress" | "aggressive";

/** One kind of item, and what becomes of it when the input must shrink. */
export interface Priority {
  readonly name: string;
  readonly treatment: Treatment;
  /** Whether a label or a heading names this kind. */
  readonly cue: { test(text: string): boolean };
  /** Whether an item's own text shows it to be of this kind. */
  readonly sign?: { test(text: string): boolean };
  /** No more items than this survive. */
  readonly most?: number;
  /**
   * `warned` items carry a warning sign, `grouped` ones are folded into those like them, a section of a `sequence`
   * stays in one piece, and of `examples` (code blocks) each heading keeps one.
   */
  readonly form?: "warned" | "grouped" | "sequence" | "examples";
}

function anyOf(words: string): RegExp {
  return new RegExp(`\\b(?<!non-?)(?:${words})s?\\b`, "i");
}

/** Words such as "high" name a kind only as a whole label: "High severity (3)" does, and "High-level design" does not. */
function alone(words: string): RegExp {
  const noun = "severity|priority|risk|issues?|findings?|problems?";
  return new RegExp(`^\\P{L}*(?:${words})s?(?:[ -](?:${noun}))*(?: \\([^)]*\\))?\\P{L}*$`, "iu");
}

function priority(name: string, treatment: Treatment, cues: string, more?: Partial<Priority>): Priority {
  return { name, treatment, cue: anyOf(cues), ...more };
}

function severity(
  name: string,
  treatment: Treatment,
  cues: string,
  grades: string,
  more?: Partial<Priority>,
): Priority {
  const patterns = [anyOf(cues), alone(grades)];
  return { name, treatment, cue: { test: (text) => patterns.some((pattern) => pattern.test(text)) }, ...more };
}

/** Within a preset, the first kind that fits an item wins. */
export const PRESETS: Readonly<Record<string, readonly Priority[]>> = {
  planning: [
    priority("Decisions", "keep", "decision|decided|rationale", { sign: anyOf("decision|decided|chose|chosen") }),
    priority("Risks and unknowns", "keep", "risk|unknown|open question|concern", {
      sign: anyOf("risk|risky|unknown|unclear"),
      form: "warned",
    }),
    priority("Files and lines", "keep", "file path|location", { sign: /\w\.[a-z]\w{0,7}`?(?::|#L|,? \(?lines? )\d/i }),
    priority("Architectural patterns", "compress", "pattern|architecture|architectural|convention"),
    priority("Code examples", "aggressive", "example|snippet", { form: "examples" }),
  ],
  review: [
    severity("Blockers", "keep", "blocker|must[ -]fix|p0", "blocking|critical|error|high", { sign: anyOf("blocker") }),
    severity("Warnings", "keep", "warning|should[ -]fix|p1", "warn|major|medium", { sign: /\bWARNING\b/ }),
    severity("Suggestions", "compress", "suggestion|nit|nitpick", "minor|low|consider", { form: "grouped" }),
    severity(
      "Positive feedback",
      "compress",
      "praise|strength|kudos|well done|went well|positive feedback",
      "positive|good",
      { most: 2 },
    ),
  ],
  investigation: [
    priority("Root cause", "keep", "cause|diagnosis", { sign: anyOf("root cause|caused by") }),
    priority("Reproduction", "keep", "repro|reproduce|reproduction|reproducing", {
      sign: anyOf("to reproduce"),
      form: "sequence",
    }),
    priority("Impact", "keep", "impact|severity|scope|affected", { sign: anyOf("impact|affects") }),
    priority("Fix options", "compress", "fix|fixes|option|trade-?off|solution|remedy|mitigation"),
    priority("Background", "aggressive", "background|context|history"),
  ],
  "call-tracing": [
    priority("Entry points", "keep", "entry|entrypoint|caller", { sign: anyOf("entry ?point") }),
    priority("Call chains", "keep", "chain|call path|call stack|call graph", { sign: /->|→/, form: "sequence" }),
    priority("Modules and signatures", "keep", "module|signature|affected", { sign: anyOf("signature") }),
    priority("Argument patterns", "compress", "argument|arg|parameter", { form: "grouped" }),
  ],
  audit: [
    priority("Health scores", "keep", "score|health|grade", { sign: /\bscore\b|\d ?\/ ?10{1,2}\b/i }),
    priority("Critical findings", "keep", "critical|blocker", { sign: anyOf("critical") }),
    priority("Correlations", "keep", "correlation|cross[ -]category|cross[ -]cutting", { sign: /\bcorrelat/i }),
    priority("Explanations", "compress", "explanation|detail|detailed|analysis"),
    priority("Informational", "aggressive", "info|informational|note|fyi"),
  ],
};
