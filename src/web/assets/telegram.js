// Speaks to Telegram's client, when the page is a Mini App. Anywhere else these do nothing.

const WEB_CLIENT = "https://web.telegram.org";
const root = document.documentElement;
const launch = new URLSearchParams(location.hash.slice(1));

/** What Telegram has signed about its user, or `null` in an ordinary browser. */
export const initData = launch.get("tgWebAppData");

/** @type {Record<string, (data: any) => void>} */
const listeners = {
  theme_changed: (data) => followTheme(data.theme_params),
  safe_area_changed: (area) => {
    root.style.setProperty("--safe-top", `${Number(area.top)}px`);
    root.style.setProperty("--safe-bottom", `${Number(area.bottom)}px`);
  },
};

/**
 * @param {string} eventType
 * @param {object} eventData
 */
function tell(eventType, eventData = {}) {
  const proxy = Reflect.get(window, "TelegramWebviewProxy");
  if (!initData) return;
  if (proxy) proxy.postEvent(eventType, JSON.stringify(eventData));
  else if (parent !== window) parent.postMessage(JSON.stringify({ eventType, eventData }), WEB_CLIENT);
}

/**
 * @param {string} eventType
 * @param {unknown} eventData
 */
function receiveEvent(eventType, eventData) {
  listeners[eventType]?.(eventData);
}

/** @param {Record<string, string>} theme */
function followTheme(theme) {
  const background = theme.bg_color;
  if (!/^#[0-9a-f]{6}$/i.test(background)) return;
  const isDark = parseInt(background.slice(3, 5), 16) < 128;
  const page = isDark ? background : (theme.secondary_bg_color ?? background);
  root.dataset.theme = isDark ? "dark" : "light";
  root.style.setProperty("--telegram-page", page);
  root.style.setProperty("--telegram-paper", isDark ? `color-mix(in srgb, ${background} 90%, #fff)` : background);
  root.style.setProperty("--telegram-ink", theme.text_color ?? null);
  root.style.setProperty("--telegram-accent", theme.button_color ?? null);
  tell("web_app_set_header_color", { color: page });
}

function followSystem() {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const follow = () => {
    if (!root.style.getPropertyValue("--telegram-page")) root.dataset.theme = dark.matches ? "dark" : "light";
  };
  dark.addEventListener("change", follow);
  follow();
}

/** @param {() => void} goBack */
export function start(goBack) {
  followSystem();
  if (!initData) return;
  listeners.back_button_pressed = goBack;
  Reflect.set(window, "Telegram", { WebView: { receiveEvent } });
  addEventListener("message", (message) => {
    if (message.origin !== WEB_CLIENT) return;
    const { eventType, eventData } = JSON.parse(message.data);
    receiveEvent(eventType, eventData);
  });
  followTheme(JSON.parse(launch.get("tgWebAppThemeParams") ?? "{}"));
  tell("web_app_ready");
  tell("web_app_expand");
  tell("web_app_request_safe_area");
}

/** @param {boolean} isVisible */
export function showBackButton(isVisible) {
  tell("web_app_setup_back_button", { is_visible: isVisible });
}

/** @type {Record<string, object>} */
const HAPTICS = {
  hit: { type: "impact", impact_style: "light" },
  miss: { type: "notification", notification_type: "warning" },
  won: { type: "notification", notification_type: "success" },
  lost: { type: "notification", notification_type: "error" },
};

/** @param {string} feeling */
export function vibrate(feeling) {
  tell("web_app_trigger_haptic_feedback", HAPTICS[feeling]);
}

/**
 * Opens a link to t.me within the app. Returns `false` if the browser has to follow it.
 * @param {URL} link
 */
export function openLink(link) {
  if (!initData || link.hostname !== "t.me") return false;
  tell("web_app_open_tg_link", { path_full: link.pathname + link.search });
  return true;
}
