//! Reads a slash command: its subcommand, its options, and the people and the file that they name.

use serenity::all::{
    CommandData, CommandDataOption, CommandDataOptionValue, CommandDataResolved,
    CommandInteraction, GenericId, RoleId, UserId,
};

use super::interaction;
use crate::command::{COMMANDS, CommandSpec, Directory, SentFile};
use crate::model::{Command, Person, Refusal};
use crate::text::spelling::quoted;

/// The command or subcommand that an interaction invokes, with the options given to it.
pub struct SlashCommand<'a> {
    pub spec: &'static CommandSpec,
    options: &'a [CommandDataOption],
    resolved: &'a CommandDataResolved,
}

impl<'a> SlashCommand<'a> {
    pub fn of(data: &'a CommandData) -> Result<SlashCommand<'a>, Refusal> {
        SlashCommand::among(COMMANDS, data)
    }

    fn among(commands: &'static [CommandSpec], data: &'a CommandData) -> Result<Self, Refusal> {
        let spec = CommandSpec::find(commands, &data.name)?;
        let resolved = &data.resolved;
        // Discord sends a subcommand as its command's only option, with its own options inside.
        if let [only] = &data.options[..]
            && let CommandDataOptionValue::SubCommand(options) = &only.value
        {
            let word = &only.name;
            let spec = spec
                .subcommand(word)
                .ok_or_else(|| spec.unknown_subcommand(word))?;
            return Ok(SlashCommand {
                spec,
                options,
                resolved,
            });
        }
        let options = &data.options;
        Ok(SlashCommand {
            spec,
            options,
            resolved,
        })
    }

    /// An option's value as text. For a person or a file that is Discord's id.
    pub fn text(&self, name: &str) -> Option<String> {
        let option = self.options.iter().find(|option| option.name == name)?;
        match &option.value {
            CommandDataOptionValue::String(text)
            | CommandDataOptionValue::Autocomplete { value: text, .. } => Some(text.clone()),
            CommandDataOptionValue::Integer(number) => Some(number.to_string()),
            CommandDataOptionValue::Boolean(truth) => Some(truth.to_string()),
            CommandDataOptionValue::User(user) => Some(user.to_string()),
            CommandDataOptionValue::Mentionable(id) => Some(self.mentioned(*id)),
            CommandDataOptionValue::Attachment(file) => Some(file.to_string()),
            _ => None,
        }
    }

    /// A person's id, or the name of a role, such as `@everyone`.
    fn mentioned(&self, id: GenericId) -> String {
        match self.resolved.roles.get(&RoleId::new(id.get())) {
            Some(role) => role.name.clone(),
            None => id.to_string(),
        }
    }

    fn build(&self, directory: &dyn Directory) -> Result<Command, Refusal> {
        let declared = self.spec.options.iter();
        let texts = declared.filter_map(|option| Some((option.name, self.text(option.name)?)));
        self.spec.build(texts.collect(), directory)
    }
}

/// Reads an interaction's command. `file` is its attachment, or why there is none.
pub fn read(
    interaction: &CommandInteraction,
    file: Option<Result<SentFile, Refusal>>,
) -> Result<Command, Refusal> {
    let directory = ResolvedDirectory {
        resolved: &interaction.data.resolved,
        bot: interaction::bot_user(interaction.application_id),
        file,
    };
    SlashCommand::of(&interaction.data)?.build(&directory)
}

/// The people and the file that came with an interaction.
struct ResolvedDirectory<'a> {
    resolved: &'a CommandDataResolved,
    bot: UserId,
    file: Option<Result<SentFile, Refusal>>,
}

impl Directory for ResolvedDirectory<'_> {
    fn person(&self, typed: &str) -> Result<Person, Refusal> {
        let unknown = || Refusal::UnknownPerson {
            typed: quoted(typed),
        };
        let id: UserId = typed.parse().map_err(|_| unknown())?;
        let user = self.resolved.users.get(&id).ok_or_else(unknown)?;
        if user.bot && user.id == self.bot {
            return Ok(Person::computer());
        }
        let member = self.resolved.members.get(&id);
        let nick = member.and_then(|member| member.nick.as_deref());
        let person = interaction::person(user, nick);
        if user.bot {
            return Err(Refusal::IsBot { person });
        }
        Ok(person)
    }

    fn file(&self, _: Option<&str>) -> Result<Option<SentFile>, Refusal> {
        self.file.clone().transpose()
    }
}

#[cfg(test)]
pub mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::command::tests::{WITH_SUBCOMMANDS, parse};

    /// What Discord sends for a subcommand with these options.
    pub fn data(command: &str, subcommand: &str, options: Value) -> CommandData {
        let option = json!({"name": subcommand, "type": 1, "options": options});
        let data = json!({"id": "1", "name": command, "type": 1, "options": [option]});
        serde_json::from_value(data).unwrap()
    }

    pub fn example(data: &CommandData) -> Result<SlashCommand<'_>, Refusal> {
        SlashCommand::among(WITH_SUBCOMMANDS, data)
    }

    fn read_example(data: &CommandData) -> Result<Command, Refusal> {
        example(data)?.build(&ResolvedDirectory {
            resolved: &data.resolved,
            bot: UserId::new(900),
            file: None,
        })
    }

    #[test]
    fn a_subcommand_is_read_with_its_own_options() {
        let options = json!([
            {"name": "game", "type": 3, "value": "byte"},
            {"name": "level", "type": 4, "value": 3},
        ]);
        let start = read_example(&data("vote", "start", options));
        assert_eq!(start, Ok(parse("practice byte 3").unwrap()));
        let show = read_example(&data("ladder", "show", json!([])));
        assert_eq!(show, Ok(Command::Rules(None)));
    }

    #[test]
    fn a_subcommand_that_is_no_longer_declared_is_refused() {
        let read = read_example(&data("ladder", "demolish", json!([])));
        assert!(matches!(read, Err(Refusal::BadChoice { .. })), "{read:?}");
    }
}
