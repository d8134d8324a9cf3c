// What wasm-bindgen generates as practice.js from src/practice/main.rs.

export default function init(options: { module_or_path: Promise<Response> }): Promise<WebAssembly.Exports>;

export function styles(): string;

export class PracticeDesk {
  constructor(root: Element, order: unknown, tell: (news: unknown) => void, transmit: (bytes: Uint8Array) => void);
  free(): void;
  write(bytes: Uint8Array): void;
  setPluggedIn(isPluggedIn: boolean): void;
  ask(request: unknown): void;
}
