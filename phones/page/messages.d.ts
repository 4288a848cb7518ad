// The same as phones/messages.py.

export interface Face {
  card: string;
  key?: string;
  wild?: boolean;
  tag?: string;
  mark?: string;
}

export interface Pile {
  label: string;
  cards: Face[];
  key?: string;
  look?: string;
  draggable?: boolean;
}

export interface Button {
  key: string;
  label: string;
  look?: string;
}

export interface Person {
  name: string;
  emblem: string;
  score: string;
  note: string;
  lit: boolean;
}

export interface Question {
  title: string;
  text: string;
  answers: Button[];
  shows: Pile[];
}

export interface Welcome {
  type: "welcome";
  title: string;
  seats: Person[];
  takes_names: boolean;
  waiting: boolean;
  said: string;
}

export interface Picture {
  type: "table";
  seat_key: string;
  opening: string;
  done: number;
  position: number;
  seat: number;
  your_turn: boolean;
  finished: boolean;
  title: string;
  wilds: string;
  help: string;
  people: Person[];
  places: Pile[];
  prompt: string;
  advice: string;
  refusal: string;
  hand: Pile[];
  tools: Button[];
  buttons: Button[];
  question: Question | null;
}

export type Act = { do: "press"; key: string } | { do: "drop"; key: string; onto: string; right: boolean };
