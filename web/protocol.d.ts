// The parts of the protocol that the page reads. docs/protocol.md describes them.

export interface Pair {
  game: string;
  npc: string;
  player: string;
}

export interface Character {
  id: string;
  name: string;
  description?: string;
}

export interface Game {
  name: string;
  title: string;
  description: string;
  storyline: string;
  npcs: Character[];
}

/** Where a pair stands in its game. A player's token is told less of it. */
export interface Standing {
  conversation?: number | null;
  state?: string | null;
  finished?: boolean;
  options?: string[];
  objectives?: { name: string; text: string; done: boolean }[];
  facts?: Record<string, unknown>;
}

export interface Turn {
  turn: number;
  reply: string;
  source: string;
  options: string[];
  events?: string[];
  changes?: Record<string, unknown>;
  cited?: { file: string; heading?: string };
}

export interface Remembered {
  turn: number;
  conversation: number;
  witness: "told" | "seen" | "overheard" | "passed" | "announced";
  speaker?: string;
  hearer?: string;
  text: string;
  reply: string;
  learned?: string[];
  outdated?: string[];
  emotion?: string;
  valence?: number;
  arousal?: number;
}

export interface Mapping {
  score: number;
  entities: [string, string][];
  expressions: [string, string][];
  inferences: string[];
}

export interface Reminding {
  turns: number[];
  beliefs: string[];
  mapping: Mapping;
  used: boolean;
}

export interface Why {
  turn: number;
  text: string;
  reply: string;
  reading: { act: string; facts: string[]; emotions: string[]; skipped: string[] };
  /** These three come only with a language model. */
  restated?: string;
  monologue?: string;
  drafts?: { use: string; text: string; fault?: string; reason?: string }[];
  /** These two come only with an answer, and the second only if it was found by alignment. */
  tier?: "proved" | "aligned" | "quoted" | "unknown";
  alignment?: [string, string][];
  grounds: string[];
  proof: { statement: string; warrant: string; turn?: number | null; microtheory?: string }[];
  remindings: Reminding[];
  moves: { source: string; text: string; score: number; chosen: boolean }[];
  withheld: { question: string; reason: string }[];
  conditions: { step: string; place: string; fired: boolean; reason?: string }[];
}

export interface Responses {
  games: { games: Pick<Game, "name" | "title">[]; default: string; player: string | null };
  game: Game & Standing;
  say: Turn;
  history: { turns: Remembered[] };
  why: Why;
  end: object;
  forget: { turns: number[] };
}
