// The same as game/seat/description.py and phones/messages.py, with every message put into words.

export interface ShownCard {
  card: string;
  name: string;
  key?: string;
  wild?: boolean;
  stands_for?: string;
  mark?: string;
  dim?: boolean;
}

export interface Button {
  key: string;
  label: string;
  refusal?: string;
  main?: boolean;
  hinted?: boolean;
  detail?: string;
  on?: boolean;
}

export interface Pile {
  label: string;
  cards: ShownCard[];
  key?: string;
  detail?: string;
  look?: string;
  draggable?: boolean;
  accepts?: string;
  button?: Button;
  label_is_optional?: boolean;
  spoken?: string;
}

export interface Person {
  name: string;
  emblem: string;
  score: string;
  note: string;
  coins: string;
  in_turn: boolean;
  reaction: string;
}

export interface Question {
  title: string;
  text: string;
  answers: Button[];
  shows: Pile[];
}

export interface Entry {
  text: string;
  detail?: string;
  value?: string;
  emblem?: string;
  marked?: boolean;
}

export interface PadRow {
  label: string;
  cells: string[];
}

export interface Page {
  key: string;
  title: string;
  text: string;
  buttons: Button[];
  entries: Entry[];
  pad: PadRow[];
}

export interface Welcome {
  type: "welcome";
  title: string;
  choices: { name: string; label: string; emblem: string; note: string }[];
  said: string;
  seat_key: string;
}

export interface Standings {
  type: "standings";
  seat_key: string;
  opening: string;
  done: number;
  refusal: string;
  position: number;
  title: string;
  headline: string;
  margin: string;
  placings: { place: string; name: string; emblem: string; score: string; is_you: boolean }[];
  debts: string[];
  prompt: string;
  buttons: Button[];
  games: Button[];
}

export type Shown = (Welcome | Picture | Standings) & { language: string };

export interface Description {
  position: number;
  seat: number;
  your_turn: boolean;
  finished: boolean;
  title: string;
  subtitle: string;
  people: Person[];
  places: Pile[];
  prompt: string;
  advice: string;
  hand: Pile[];
  loose_points: number | null;
  tools: Button[];
  buttons: Button[];
  help: Button | null;
  question: Question | null;
  latest_moves: string[];
  page: Page | null;
}

export interface Picture extends Description {
  type: "table";
  seat_key: string;
  opening: string;
  done: number;
  armed: string;
  again: string;
  refusal: string;
  log: string[];
  logged: number;
}

export type Act = { do: "press"; key: string } | { do: "drop"; key: string; onto: string; right: boolean };
