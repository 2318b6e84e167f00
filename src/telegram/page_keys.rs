//! The keys that lead from a chat to the page.

use url::Url;

use crate::render::{Message, PageEntry, Target};

pub(super) struct PageKeys {
    /// The public address of `/app`.
    pub(super) page: Url,
    pub(super) bot_name: String,
    /// Whether BotFather has been given the page as the bot's main Mini App.
    pub(super) has_main_app: bool,
}

impl PageKeys {
    pub(super) fn fill_in(&self, message: &mut Message) {
        for key in message.keys.iter_mut().flatten() {
            if let Some(Target::Page { page }) = &key.target {
                key.target = Some(self.target(page));
            }
        }
    }

    fn target(&self, entry: &PageEntry) -> Target {
        match entry {
            PageEntry::Query(query) => Target::WebApp { web_app: format!("{}?{query}", self.page) },
            PageEntry::Payload(payload) => {
                let parameter = if self.has_main_app { "startapp" } else { "start" };
                Target::Url { url: format!("https://t.me/{}?{parameter}={payload}", self.bot_name) }
            }
        }
    }
}
