//! `/import`, which reads a file or pasted text.

use crate::command::values::OptionValues;
use crate::model::{Command, ImportSource, ImportTerms, Level, Person, Refusal};
use crate::rules::Kind;
use crate::text::file;
use crate::transcript::{self, Source};

pub fn import(values: &OptionValues) -> Result<Command, Refusal> {
    let terms = terms(values)?;
    let source = match text(values)? {
        Some(text) => ImportSource::New(transcript::read(text, terms.kind, terms.wanted())?),
        None if terms == ImportTerms::default() => return Err(Refusal::NothingToImport),
        None => ImportSource::Kept(None),
    };
    Ok(Command::Import(source, terms))
}

fn terms(values: &OptionValues) -> Result<ImportTerms, Refusal> {
    let level = values.number("level")?.and_then(Level::new);
    let opponent = match values.person("opponent")? {
        None if level.is_some() => Some(Person::computer()),
        Some(person) if level.is_some() && !person.is_computer() => {
            return Err(Refusal::LevelWithoutComputer);
        }
        opponent => opponent,
    };
    Ok(ImportTerms {
        number: values.number("number")?,
        kind: values.game("game")?,
        opponent,
        side: values.choice("side")?.and_then(Kind::any_side_called),
        level,
    })
}

/// The text of the file, or else what was pasted.
fn text(values: &OptionValues) -> Result<Option<Source>, Refusal> {
    let unknown = |typed| Refusal::UnknownEncoding { typed };
    let encoding = values.parse_with("encoding", file::encoding_called, unknown)?;
    if let Some(file) = values.directory.file(values.text("file"))? {
        transcript::check_size(file.bytes.len())?;
        return Ok(Some(Source::file(&file.name, &file.bytes, encoding)));
    }
    let Some(pasted) = values.texts.get("text") else {
        return Ok(None);
    };
    transcript::check_size(pasted.len())?;
    Ok(Some(Source::pasted(pasted)))
}
