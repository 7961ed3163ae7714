//! What the game calls in the browser.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const PAGE: &str = "
export interface Page {
  dial(url: string, greeting: string): void;
  hangUp(): void;
  sendText(text: string): void;
  sendBytes(bytes: Uint8Array): void;
  dialSpare(first: string): void;
  sendOnSpare(bytes: Uint8Array): void;
  download(name: string, bytes: Uint8Array): void;
  pickReplay(): void;
  pickImport(): void;
  call(id: number, method: string, url: string, token?: string, json?: string): void;
  rememberRoom(link: string): void;
  forgetRoom(): void;
  copy(text: string): void;
  paste(): void;
  loadLanguage(tag: string): void;
  showLanguage(tag: string): void;
  buzz(milliseconds: number): void;
  readonly languages: readonly string[];
  readonly canBuzz: boolean;
}";

#[wasm_bindgen]
extern "C" {
    /// The page's own script. None of these may call the game back before it has returned.
    #[wasm_bindgen(typescript_type = "Page")]
    pub type Page;
    #[wasm_bindgen(method)]
    pub fn dial(this: &Page, url: &str, greeting: &str);
    #[wasm_bindgen(method, js_name = hangUp)]
    pub fn hang_up(this: &Page);
    #[wasm_bindgen(method, js_name = sendText)]
    pub fn send_text(this: &Page, text: &str);
    #[wasm_bindgen(method, js_name = sendBytes)]
    pub fn send_bytes(this: &Page, bytes: &[u8]);
    #[wasm_bindgen(method, js_name = dialSpare)]
    pub fn dial_spare(this: &Page, first: &str);
    #[wasm_bindgen(method, js_name = sendOnSpare)]
    pub fn send_on_spare(this: &Page, bytes: &[u8]);
    #[wasm_bindgen(method)]
    pub fn download(this: &Page, name: &str, bytes: &[u8]);
    #[wasm_bindgen(method, js_name = pickReplay)]
    pub fn pick_replay(this: &Page);
    #[wasm_bindgen(method, js_name = pickImport)]
    pub fn pick_import(this: &Page);
    #[wasm_bindgen(method)]
    pub fn call(this: &Page, id: u32, method: &str, url: &str, token: Option<String>, json: Option<String>);
    #[wasm_bindgen(method, js_name = rememberRoom)]
    pub fn remember_room(this: &Page, link: &str);
    #[wasm_bindgen(method, js_name = forgetRoom)]
    pub fn forget_room(this: &Page);
    #[wasm_bindgen(method)]
    pub fn copy(this: &Page, text: &str);
    #[wasm_bindgen(method)]
    pub fn paste(this: &Page);
    #[wasm_bindgen(method, js_name = loadLanguage)]
    pub fn load_language(this: &Page, tag: &str);
    #[wasm_bindgen(method, js_name = showLanguage)]
    pub fn show_language(this: &Page, tag: &str);
    #[wasm_bindgen(method)]
    pub fn buzz(this: &Page, milliseconds: u32);
    /// The tags of the reader's languages, the best first.
    #[wasm_bindgen(method, getter)]
    pub fn languages(this: &Page) -> Vec<String>;
    #[wasm_bindgen(method, getter, js_name = canBuzz)]
    pub fn can_buzz(this: &Page) -> bool;

    #[wasm_bindgen(js_namespace = localStorage, js_name = getItem, catch)]
    pub fn get_item(key: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(js_namespace = localStorage, js_name = setItem, catch)]
    pub fn set_item(key: &str, text: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(js_namespace = localStorage, js_name = removeItem, catch)]
    pub fn remove_item(key: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(js_namespace = localStorage, js_name = key, catch)]
    pub fn key_at(index: u32) -> Result<Option<String>, JsValue>;

    #[wasm_bindgen(js_namespace = Date, js_name = now)]
    pub fn unix_ms() -> f64;
    #[wasm_bindgen(js_name = Date)]
    pub type Moment;
    #[wasm_bindgen(constructor, js_class = "Date")]
    pub fn new(unix_ms: f64) -> Moment;
    #[wasm_bindgen(method, js_name = getTimezoneOffset)]
    pub fn minutes_behind_utc(this: &Moment) -> f64;

    #[wasm_bindgen(js_namespace = console, js_name = error)]
    pub fn log_error(text: &str);
}
