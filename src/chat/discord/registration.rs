//! Tells Discord the commands, and the operator the invite link.

use std::io::Write;
use std::sync::Arc;

use serenity::all::*;
use serenity::http::{LightMethod, Route};
use strum::VariantArray;

use super::api::Api;
use crate::command::{COMMANDS, LONGEST_COMMAND, Opt, Shape, Spec};
use crate::model::{Language, Platform};
use crate::rules::Kind;
use crate::service::BackOff;
use crate::view::Words;

/// Reading the history is how the bot finds out, after a long stop, whether its last message had gone out.
const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::CREATE_PUBLIC_THREADS)
    .union(Permissions::ATTACH_FILES)
    .union(Permissions::READ_MESSAGE_HISTORY);

pub async fn announce(api: Arc<Api>, application_id: ApplicationId) {
    let commands: Vec<CreateCommand> = COMMANDS.iter().map(command).collect();
    let mut back_off = BackOff::default();
    while let Err(error) = api
        .send(
            LightMethod::Put,
            Route::Commands { application_id },
            &commands,
            None,
        )
        .await
    {
        if !error.may_pass() {
            return tracing::error!(
                "the slash commands could not be registered, so no invite link is shown: {error}"
            );
        }
        back_off.wait().await;
    }
    let query = format!(
        "client_id={application_id}&scope=bot+applications.commands&permissions={}",
        PERMISSIONS.bits()
    );
    writeln!(
        std::io::stdout(),
        "Connected to Discord. Invite the bot with https://discord.com/oauth2/authorize?{query}"
    )
    .ok();
}

/// A text in the default language, and in each other under Discord's name for its locale.
fn in_each_language(text: impl Fn(Words) -> String) -> (String, Vec<(&'static str, String)>) {
    let said = |language| text(Words::new(language, Platform::Discord));
    let others = Language::VARIANTS
        .iter()
        .filter(|&&language| language != Language::default());
    (
        said(Language::default()),
        others
            .map(|&language| (language.code(), said(language)))
            .collect(),
    )
}

fn command(spec: &Spec) -> CreateCommand {
    let (about, translations) = in_each_language(|words| words.about_command(spec).bare());
    let options = spec
        .options
        .iter()
        .map(|declared| option(spec, declared))
        .collect();
    let mut command = CreateCommand::new(spec.name)
        .description(about)
        .set_options(options)
        // Left unset, these follow the application's settings, and offer commands where the bot cannot post.
        .integration_types(vec![InstallationContext::Guild])
        .contexts(vec![InteractionContext::Guild, InteractionContext::BotDm]);
    if spec.name == "admin" {
        command = command.default_member_permissions(Permissions::MANAGE_GUILD);
    }
    translations
        .into_iter()
        .fold(command, |command, (locale, about)| {
            command.description_localized(locale, about)
        })
}

fn option(spec: &Spec, declared: &Opt) -> CreateCommandOption {
    let of = |kind| {
        let (about, translations) =
            in_each_language(|words| words.about_option(spec, declared).bare());
        let option =
            CreateCommandOption::new(kind, declared.name, about).required(declared.required);
        translations
            .into_iter()
            .fold(option, |option, (locale, about)| {
                option.description_localized(locale, about)
            })
    };
    let text = || of(CommandOptionType::String);
    let with_choice = |option: CreateCommandOption, value: &str, name: &dyn Fn(Words) -> String| {
        let (name, translations) = in_each_language(name);
        option.add_string_choice_localized(name, value, translations)
    };
    match declared.shape {
        Shape::Game => Kind::all().fold(text(), |option, kind| {
            with_choice(option, kind.id(), &|words| words.title(kind))
        }),
        Shape::Choice(choices) => choices.iter().fold(text(), |option, spellings| {
            with_choice(option, spellings[0], &|words| {
                words.about_choice(declared, spellings[0]).bare()
            })
        }),
        Shape::Person => of(CommandOptionType::User),
        Shape::Id => of(CommandOptionType::Integer)
            .min_int_value(1)
            .set_autocomplete(true),
        Shape::Number(most) => of(CommandOptionType::Integer)
            .min_int_value(1)
            .max_int_value(most.into()),
        Shape::YesNo => of(CommandOptionType::Boolean),
        Shape::File => of(CommandOptionType::Attachment),
        Shape::Document => text(),
        Shape::Move | Shape::Zone => text()
            .max_length(LONGEST_COMMAND as u16)
            .set_autocomplete(true),
        Shape::Moves | Shape::Length | Shape::Square | Shape::Text => {
            text().max_length(LONGEST_COMMAND as u16)
        }
    }
}
