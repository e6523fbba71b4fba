//! Tells Discord the commands, and the operator the invite link.

use std::io::Write;
use std::sync::Arc;

use backon::Retryable;
use serenity::all::{
    ApplicationId, CommandOptionType, CreateCommand, CreateCommandOption, InstallationContext,
    InteractionContext, Permissions,
};
use serenity::http::Route;
use strum::VariantArray;

use super::api::{Api, ApiError};
use crate::command::{COMMANDS, CommandSpec, LONGEST_COMMAND, OptionKind, OptionSpec};
use crate::model::{Language, Platform};
use crate::rules::Kind;
use crate::service::back_off;
use crate::view::{Text, Words};

/// What the invite link asks for. Reading the history is how the bot finds out, after a long stop,
/// whether its last message had gone out.
const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::CREATE_PUBLIC_THREADS)
    .union(Permissions::ATTACH_FILES)
    .union(Permissions::READ_MESSAGE_HISTORY);

/// Finds the description of a command or a subcommand.
type DescribeFn = fn(Words, &CommandSpec) -> Text;

/// Who can add the app: a server, or also a person, to their own account.
#[derive(Clone, Copy, PartialEq)]
enum Installers {
    Servers,
    ServersAndUsers,
}

/// Registers the slash commands, and prints the links to add the app once they are there.
pub async fn register(api: Arc<Api>, application: ApplicationId) {
    let mut installers = Installers::ServersAndUsers;
    let mut registered = put_commands(&api, application, installers).await;
    // Discord refuses all the commands of an application that has not allowed user installs.
    if let Err(error) = &registered {
        tracing::warn!(
            "the commands are registered for servers only; turn on User Install under Installation \
             in the developer portal, and restart: {error}"
        );
        installers = Installers::Servers;
        registered = put_commands(&api, application, installers).await;
    }
    match registered {
        Ok(()) => print_links(application, installers),
        Err(error) => tracing::error!(
            "the slash commands could not be registered, so no invite link is shown: {error}"
        ),
    }
}

async fn put_commands(
    api: &Api,
    application_id: ApplicationId,
    installers: Installers,
) -> Result<(), ApiError> {
    let declare = |spec| offered_to(installers, command(spec, Words::about_command));
    let commands: Vec<CreateCommand> = COMMANDS.iter().map(declare).collect();
    let attempt = || api.put(Route::Commands { application_id }, &commands);
    attempt
        .retry(back_off())
        .when(ApiError::is_transient)
        .await?;
    Ok(())
}

fn offered_to(installers: Installers, command: CreateCommand) -> CreateCommand {
    let mut installs = vec![InstallationContext::Guild];
    let mut contexts = vec![InteractionContext::Guild, InteractionContext::BotDm];
    if installers == Installers::ServersAndUsers {
        installs.push(InstallationContext::User);
        contexts.push(InteractionContext::PrivateChannel);
    }
    command.integration_types(installs).contexts(contexts)
}

fn print_links(application: ApplicationId, installers: Installers) {
    let authorize = format!("https://discord.com/oauth2/authorize?client_id={application}");
    let permissions = PERMISSIONS.bits();
    let link = format!("{authorize}&scope=bot+applications.commands&permissions={permissions}");
    // Unlike `println!`, this does not panic if nobody reads the output.
    let mut stdout = std::io::stdout();
    writeln!(stdout, "Connected to Discord. Invite the bot with {link}").ok();
    if installers == Installers::ServersAndUsers {
        tracing::info!(
            "a player adds the app to their own account with \
             {authorize}&scope=applications.commands&integration_type=1"
        );
    }
}

/// A text in the default language, and in each other one under Discord's name for its locale.
struct Localised {
    default: String,
    translations: Vec<(&'static str, String)>,
}

impl Localised {
    fn new(text: impl Fn(Words) -> String) -> Localised {
        let text_in = |language| text(Words::new(language, Platform::Discord));
        let translations = Language::VARIANTS
            .iter()
            .filter(|&&language| language != Language::default())
            .map(|&language| (language.code(), text_in(language)))
            .collect();
        Localised {
            default: text_in(Language::default()),
            translations,
        }
    }
}

fn command(spec: &CommandSpec, describe: DescribeFn) -> CreateCommand {
    let about = Localised::new(|words| describe(words, spec).bare());
    let mut command = CreateCommand::new(spec.name)
        .description(about.default)
        .set_options(options(spec, describe));
    for (locale, translation) in about.translations {
        command = command.description_localized(locale, translation);
    }
    if spec.is_for_managers {
        command = command.default_member_permissions(Permissions::MANAGE_GUILD);
    }
    command
}

/// A command's options, or its subcommands, which to Discord are options too.
fn options(spec: &CommandSpec, describe: DescribeFn) -> Vec<CreateCommandOption> {
    let subcommands = spec.subcommands.iter().map(|sub| subcommand(sub, describe));
    let offered = spec
        .options
        .iter()
        .filter(|declared| declared.is_offered_on(Platform::Discord));
    let options = offered.map(|declared| option(spec, declared));
    subcommands.chain(options).collect()
}

fn subcommand(spec: &CommandSpec, describe: DescribeFn) -> CreateCommandOption {
    let about = Localised::new(|words| describe(words, spec).bare());
    described_option(CommandOptionType::SubCommand, spec.short_name(), about)
        .set_sub_options(options(spec, describe))
}

fn option(spec: &CommandSpec, declared: &OptionSpec) -> CreateCommandOption {
    let about = Localised::new(|words| words.about_option(spec, declared).bare());
    let kind = option_type(declared.kind);
    let mut option = described_option(kind, declared.name, about).required(declared.required);
    let longest = LONGEST_COMMAND as u16;
    match declared.kind {
        OptionKind::Game => {
            for kind in Kind::all() {
                let title = Localised::new(|words| words.title(kind));
                option = with_choice(option, kind.id(), title);
            }
            option
        }
        OptionKind::Choice(choices) => {
            for spellings in choices {
                let value = spellings[0];
                let name = Localised::new(|words| words.about_choice(declared, value).bare());
                option = with_choice(option, value, name);
            }
            option
        }
        OptionKind::Id | OptionKind::Tournament => option.min_int_value(1).set_autocomplete(true),
        OptionKind::Number(most) => option.min_int_value(1).max_int_value(most.into()),
        OptionKind::Move | OptionKind::Zone | OptionKind::Period | OptionKind::PuzzleTheme => {
            option.max_length(longest).set_autocomplete(true)
        }
        OptionKind::Moves
        | OptionKind::Length
        | OptionKind::Square
        | OptionKind::Text
        | OptionKind::Code
        | OptionKind::Encoding
        | OptionKind::Start
        | OptionKind::Name => option.max_length(longest),
        OptionKind::Person
        | OptionKind::Whose
        | OptionKind::YesNo
        | OptionKind::File
        | OptionKind::Document => option,
    }
}

fn option_type(kind: OptionKind) -> CommandOptionType {
    match kind {
        OptionKind::Person => CommandOptionType::User,
        // A role can be named too, which is how @everyone is.
        OptionKind::Whose => CommandOptionType::Mentionable,
        OptionKind::Id | OptionKind::Tournament | OptionKind::Number(_) => {
            CommandOptionType::Integer
        }
        OptionKind::YesNo => CommandOptionType::Boolean,
        OptionKind::File => CommandOptionType::Attachment,
        _ => CommandOptionType::String,
    }
}

fn described_option(kind: CommandOptionType, name: &str, about: Localised) -> CreateCommandOption {
    let mut option = CreateCommandOption::new(kind, name, about.default);
    for (locale, translation) in about.translations {
        option = option.description_localized(locale, translation);
    }
    option
}

fn with_choice(option: CreateCommandOption, value: &str, name: Localised) -> CreateCommandOption {
    option.add_string_choice_localized(name.default, value, name.translations)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::command::tests::WITH_SUBCOMMANDS;

    #[test]
    fn a_subcommand_is_registered_as_an_option_that_holds_its_own() {
        let describe: DescribeFn =
            |words, spec| Text::plain(format!("{} in {}", spec.name, words.language.code()));
        let vote = CommandSpec::find(WITH_SUBCOMMANDS, "vote").unwrap();
        let registered = json!(command(vote, describe));
        assert_eq!(registered["name"], "vote");
        let [start, vote_move] = &registered["options"].as_array().unwrap()[..] else {
            panic!("{registered}");
        };
        assert_eq!(start["name"], "start");
        assert_eq!(vote_move["name"], "move");
        assert_eq!(vote_move["type"], json!(CommandOptionType::SubCommand));
        assert_eq!(vote_move["description"], "vote move in en");
        let translations = &vote_move["description_localizations"];
        assert_eq!(translations["pl"], "vote move in pl");

        let [typed_move, id] = &vote_move["options"].as_array().unwrap()[..] else {
            panic!("{vote_move}");
        };
        assert_eq!(typed_move["name"], "move");
        assert_eq!(typed_move["required"], true);
        assert_eq!(typed_move["autocomplete"], true);
        assert_eq!(id["type"], json!(CommandOptionType::Integer));
    }
}
