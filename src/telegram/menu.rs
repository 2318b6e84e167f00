//! Registers the command menu, for each scope and language, and the button that opens the page.

use std::sync::Arc;

use serde::de::IgnoredAny;
use serde_json::json;
use strum::VariantArray;
use teloxide::payloads::SetMyCommands;
use teloxide::types::{BotCommand, BotCommandScope};
use url::Url;

use super::api::Api;
use crate::play::{Audience, Command};
use crate::render;
use crate::words::Lang;

/// The bot plays without a menu, so this runs beside it and a failure is only logged.
pub(super) async fn register(api: Arc<Api>) {
    tokio::join!(
        register_scope(&api, Audience::Private, BotCommandScope::AllPrivateChats),
        register_scope(&api, Audience::Group, BotCommandScope::AllGroupChats),
        register_scope(&api, Audience::GroupAdmins, BotCommandScope::AllChatAdministrators),
    );
}

async fn register_scope(api: &Api, audience: Audience, scope: BotCommandScope) {
    for lang in Lang::VARIANTS {
        let commands = Command::menu(audience);
        let descriptions = render::texts_once(*lang, commands.iter().map(|command| command.description()));
        let mut entries = Vec::new();
        for (command, description) in commands.iter().zip(descriptions) {
            entries.push(BotCommand::new(command.name(), description));
        }
        // With no code, English also serves every language that we lack.
        let language_code = if *lang == Lang::En { None } else { Some(lang.code().to_owned()) };
        let menu = SetMyCommands { commands: entries, scope: Some(scope.clone()), language_code };
        if let Err(error) = api.call_patiently::<_, IgnoredAny>(&menu).await {
            log::warn!("could not register the command menu: {error}");
            return;
        }
    }
}

/// Telegram takes one label for every language.
pub(super) async fn register_button(api: Arc<Api>, page: Url) {
    let request = json!({"menu_button": {"type": "web_app", "text": "Play", "web_app": {"url": page}}});
    if let Err(error) = api.call_json_patiently::<IgnoredAny>("SetChatMenuButton", &request).await {
        log::warn!("could not set the menu button: {error}");
    }
}
