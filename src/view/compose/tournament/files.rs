//! A tournament's games in one file, and a Swiss's report.

use jiff::Timestamp;

use super::naming::{button, title};
use crate::command::TournamentButton;
use crate::model::{TournamentExport, TournamentFile, TournamentFormat, TournamentSheet};
use crate::pairing::trf;
use crate::rules::NotLegal;
use crate::transcript;
use crate::view::compose::export::with_file;
use crate::view::{Message, Phrase, Words};

pub fn export(words: Words, export: &TournamentExport) -> Result<Message, NotLegal> {
    match export.file {
        TournamentFile::Games => games(words, export),
        TournamentFile::Trf => Ok(report(words, &export.sheet)),
    }
}

fn games(words: Words, export: &TournamentExport) -> Result<Message, NotLegal> {
    let tournament = &export.sheet.tournament;
    let text = words.text(Phrase::TournamentExported {
        tournament: title(words, tournament),
        count: export.games.len(),
    });
    if export.games.is_empty() {
        return Ok(text.into());
    }
    let event = tournament.plain_name();
    let mut transcripts = Vec::new();
    for (round, game) in &export.games {
        transcripts.push(transcript::write_in_event(
            game,
            &event,
            &round.to_string(),
        )?);
    }
    let name = format!(
        "tournament-{}.{}",
        tournament.id,
        transcript::extension(tournament.kind)
    );
    let file = transcript::encode(tournament.kind, transcripts.join("\n"));
    let mut message = with_file(text, &name, "text/plain", &file);
    if tournament.format == TournamentFormat::Swiss {
        message
            .buttons
            .push(button(words, tournament.id, TournamentButton::Trf));
    }
    Ok(message)
}

fn report(words: Words, sheet: &TournamentSheet) -> Message {
    let tournament = &sheet.tournament;
    let date = |time: Timestamp| time.strftime("%Y/%m/%d").to_string();
    let entrants = sheet.entrants.iter();
    let report = trf::Report {
        name: &tournament.plain_name(),
        players: entrants
            .map(|entrant| (entrant.player.person.name.clone(), entrant.rating))
            .collect(),
        started: tournament.started_at.map(date).unwrap_or_default(),
        ended: tournament.ended_at.map(date),
        planned_rounds: tournament.rounds.unwrap_or_default(),
        results: &sheet.results(),
    };
    let text = words.text(Phrase::TournamentReport {
        tournament: title(words, tournament),
    });
    let name = format!("tournament-{}.trf", tournament.id);
    with_file(text, &name, "text/plain", report.write().as_bytes())
}
