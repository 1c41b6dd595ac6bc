// Types of the JS API. The queries and answers are those of `sojourn ask`.

/** Loads the engine. Data files load as queries need them, from the site that serves this module. */
export function openSojourn(options?: { packs?: (string | URL | ArrayBuffer | Uint8Array)[] }): Promise<Sojourn>;

export interface Sojourn {
  /** A query that cannot be answered gives `{error}`; the promise never rejects for one. */
  ask<Q extends Query>(query: Q): Promise<Answers[Q["ask"]] | { error: string }>;
}

export type Query =
  | CatalogueQuery
  | DestinationsQuery
  | SearchQuery
  | StayQuery
  | SplitQuery
  | SightsQuery
  | PlanQuery
  | ExportQuery;

export interface Answers {
  catalogue: { features: Feature[]; destinations: (Destination & { features: Record<Feature, number | null>; figures: Figures })[] };
  destinations: Round;
  search: { destinations: (Destination & { alias: string | null })[] };
  stay: Stay;
  split: { stages: { id: number; name: string; nights: number; advised: number; kilometres: number | null }[]; left_out: number[] };
  sights: { sights: Sight[]; ruled_out?: Sight[]; basis?: "behaviour" | "fame_and_kind" };
  plan: Plan;
  export: { media_type: string; text: string };
}

export type Feature = "warmth" | "rain" | "cost" | "size" | "art" | "history" | "nature" | "beach" | "nightlife";
export type Direction = "less" | "more";
export type Region = "europe" | "middle_east" | "africa" | "asia" | "oceania" | "north_america" | "caribbean" | "south_america";
export type Pace = "relaxed" | "steady" | "full";
/** 1 to 12. */
export type Month = number;
export type Position = { lat: number; lon: number };
/** A guide, by destination or by the name of a loaded pack. With neither, the first pack. */
export type Where = { destination?: number; pack?: string };
/** Interests run from -1 to 1; `liked` lists kinds of sight. */
export type Taste = Partial<Record<"art" | "history" | "nature" | "beach" | "nightlife", number>> & { liked?: string[] };

// Where to go

export type CatalogueQuery = { ask: "catalogue"; month?: Month | "any" };
export type SearchQuery = { ask: "search"; text: string; k?: number };
export type DestinationsQuery = { ask: "destinations"; month?: Month | "any"; seed?: number; limits?: Limits; steps?: Step[] };

export type Wish = { want: Direction; of: Feature };
export type Critique = { wishes: Wish[]; accepting?: Wish[]; than?: number | null };
export type Step = { month?: Month | "any" } & (
  | { chose: number; among?: number[] }
  | (Wish & { than?: number })
  | Critique
  | { not: number }
  | { loved: number }
  | { like: number }
  | { forget: Feature }
);

export interface Limits {
  regions?: Region[];
  countries?: string[];
  home?: number;
  flight_hours?: number;
  nights?: number;
  left_out?: number[];
}

export interface Destination extends Position {
  id: number;
  name: string;
  country: string;
  region: Region;
  style: "city" | "town" | "beach_resort" | "mountain_resort" | "island" | "area";
  fame: number;
}

export interface Figures {
  month: Month;
  high_celsius: number;
  rainy_days: number;
  sea_celsius: number | null;
  price_level: number | null;
  resort_prices: boolean;
  population_thousands: number | null;
}

/** One of the optional fields gives the amount. */
export interface Difference {
  feature: Feature;
  direction: Direction;
  celsius?: number;
  rainy_days?: number;
  price_ratio?: number;
  population_thousands?: { here: number; favourite: number };
  grade?: "slightly" | "clearly" | "far";
}

export interface Card extends Destination {
  gains: Difference[];
  losses: Difference[];
  stands_out_for: Wish[];
  misses: Wish[];
  figures: Figures;
  best_months: Month[];
  flight_hours: number | null;
}

export type Removal = { remove_step: number } | { add_step: Step } | { lift_limit: string };

export interface Round {
  cards: Card[];
  favourite: number | null;
  understood: ({ removal: Removal } & Record<string, unknown>)[];
  critiques: (Wish & { possible: boolean; costs: Difference[] })[];
  suggestions: Critique[];
  unmet: { drop: Removal | null; would_allow: number[] } | null;
  remaining: number;
  candidates: { id: number; weight: number }[];
  confidence: "exploring" | "narrowing" | "confident";
  leader: number | null;
  taste: Taste;
}

// How long to stay

export type Traveller = { pace?: Pace; party?: "alone" | "adults" | "family"; month?: Month; taste?: Taste };
export type StayQuery = { ask: "stay" } & Where & Traveller;
export type SplitQuery = { ask: "split"; destinations: number[]; nights: number; home?: Position } & Traveller;

export interface Stay {
  nights: number;
  low: number;
  high: number;
  typical: number;
  observed: boolean;
  basis: "observed" | "modelled" | "general";
  source: { publisher: string; year: number; arrivals: number } | null;
  alike: number;
  reason: { why: string } & Record<string, string | number>;
  curve: { days: number; share: number; sights: number; day_trips: number; beach_days: number }[];
}

// What to see

export interface Context {
  season?: "spring" | "summer" | "autumn" | "winter";
  time?: "morning" | "afternoon" | "night";
  weather?: "clear" | "cloudy" | "dry" | "wet";
  month?: Month;
  hour?: number;
}

export interface SightsQuery extends Where {
  ask: "sights";
  k?: number;
  history?: (string | number)[];
  elsewhere?: (Where & { history: string[] })[];
  goal?: "next" | "rest";
  contexts?: Context[];
  method?: "default" | "popular" | "plain" | "exact" | "pre" | "post" | "modelling";
  taste?: Taste;
  position?: Position;
  hidden_gems?: number;
}

export interface Sight extends Position {
  id: string;
  name: string;
  kind: string;
  score: number;
  reasons: ({ reason: string } & Record<string, string | number>)[];
  parts?: Record<string, number>;
  obstacle?: "closed" | "probably_closed" | "too_dark" | "too_cold" | "day_trip";
  filtered_out?: true;
}

// Day plans. Dates are "2027-05-10" and times "09:30", in the destination's zone.

export interface PlanRequest extends Where {
  start: string;
  days: number;
  arrive?: string | null;
  depart?: string | null;
  pace?: Pace;
  hotel?: Position | null;
  step_free?: boolean;
  /** From an earlier answer. */
  kept?: Kept;
  edits?: Edit[];
  taste?: Taste;
  seen?: string[];
}

export type PlanQuery = { ask: "plan" } & PlanRequest;
export type ExportQuery = { ask: "export"; format: "gpx" | "ics"; stamp?: number } & PlanRequest;
export type Kept = Record<string, unknown>;

/** Days and stops count from 0. */
export type StopAt = { day: number; stop: number };
export type Edit =
  | { pin: StopAt }
  | { unpin: StopAt }
  | { remove: StopAt }
  | { move_up: StopAt }
  | { move_down: StopAt }
  | { move_to_day: StopAt & { to: number } }
  | { book: StopAt & { at: string | null } }
  | { add_sight: { sight: string; day?: number; at?: string } }
  | { add_own: { place: { name: string; position?: Position; minutes: number }; day: number; at?: string } }
  | { close: { sight: string; day?: number } }
  | { restore: { sight: string } }
  | { rainy: { day: number; rainy: boolean } }
  | { purpose: { day: number; purpose: "sights" | "beach" | "rest" | null } }
  | { replan: { day?: number } };

export type Leg = { mode: "walk" | "transport"; minutes: number; metres: number };
export type Note = { note: string } & Record<string, string | number>;

/** The fields that may be null are so for the traveller's own places. */
export interface Stop {
  id: string | null;
  name: string;
  kind: string | null;
  indoor: boolean | null;
  lat: number | null;
  lon: number | null;
  arrive: string;
  leave: string;
  leg: Leg | null;
  pinned: boolean;
  booked: string | null;
  notes: Note[];
}

export interface Day {
  date: string;
  sort: "city" | "day_trip" | "beach" | "rest";
  rainy: boolean;
  sunset: string | null;
  stops: Stop[];
  lunch: { start: string; end: string; during_stop: boolean } | null;
  back: Leg | null;
  notes: Note[];
}

export interface Plan {
  days: Day[];
  zone: string;
  base: Position;
  left_out: { id: string; name: string }[];
  notes: Note[];
  kept: Kept;
}
