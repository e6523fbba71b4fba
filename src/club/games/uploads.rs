//! Picking the game to import: one of several in a file, or one of the kinds that a record fits.

use crate::club::requests::{Session, Step, Stop, refuse};
use crate::model::*;
use crate::rules::Kind;
use crate::store::KeptUpload;

/// As many as a phone shows at once.
const GAMES_LISTED: usize = 10;

impl Session<'_, '_> {
    /// Imports a game of a new upload, and keeps that for picking again.
    pub fn import(&mut self, upload: Upload, terms: ImportTerms) -> Step<Event> {
        let id = self.tx.keep_upload(self.me.id, &upload, self.work.now)?;
        self.pick_from(KeptUpload { id, upload, terms })
    }

    /// Imports a game of the upload that is kept. What is not asked anew stays as it was.
    pub fn import_again(&mut self, id: Option<UploadId>, asked: ImportTerms) -> Step<Event> {
        let Some(mut kept) = self.kept_upload(id)? else {
            return refuse(match asked.number {
                Some(number) => Refusal::ImportSendAgain { number },
                None => Refusal::NothingToImport,
            });
        };
        let earlier = kept.terms;
        // A level goes with its opponent, who is then the computer.
        let has_new_opponent = asked.opponent.is_some();
        kept.terms = ImportTerms {
            number: asked.number.or(earlier.number),
            kind: asked.kind.or(earlier.kind),
            side: asked.side.or(earlier.side),
            level: if has_new_opponent {
                asked.level
            } else {
                earlier.level
            },
            opponent: asked.opponent.or(earlier.opponent),
        };
        // Only the text can be read as another game.
        if asked.kind.is_some_and(|kind| !was_read_as(&kept, kind)) {
            let number = kept.terms.wanted();
            return refuse(Refusal::ImportSendAgain { number });
        }
        self.pick_from(kept)
    }

    pub fn upload_contents(&self, id: UploadId) -> Step<Event> {
        match self.kept_upload(Some(id))? {
            Some(kept) => Ok(Event::UploadContents(kept.upload.contents)),
            None => refuse(Refusal::NothingToImport),
        }
    }

    fn kept_upload(&self, id: Option<UploadId>) -> Step<Option<KeptUpload>> {
        let kept = self.tx.upload_of(self.me.id)?;
        Ok(kept.filter(|kept| id.is_none_or(|id| id == kept.id)))
    }

    /// A refusal is an answer here, since refusing the request would undo keeping the upload.
    fn pick_from(&mut self, mut kept: KeptUpload) -> Step<Event> {
        let list = (kept.upload.count > 1).then(|| list_of(&kept));
        let imported = self.attempt(|session| {
            let transcript = wanted_game(&kept)?;
            session.import_game(
                transcript,
                &kept.terms,
                kept.upload.is_garbled,
                list.clone(),
            )
        });
        let answer = match imported {
            Ok(event) => {
                // Nobody is challenged twice for being named once.
                kept.terms.opponent = None;
                event
            }
            Err(Stop::Refused(why)) => Event::Refused(match list {
                Some(list) if !matches!(*why, Refusal::ImportWhichOf { .. }) => {
                    Refusal::ImportFromList { why, list }
                }
                _ => *why,
            }),
            Err(failure) => return Err(failure),
        };
        self.tx.set_upload_terms(kept.id, &kept.terms)?;
        Ok(answer)
    }
}

fn was_read_as(kept: &KeptUpload, kind: Kind) -> bool {
    let wanted = kept.upload.game(kept.terms.wanted());
    let readings = wanted.and_then(|game| game.readings.as_ref().ok());
    readings.is_some_and(|readings| readings.iter().any(|reading| reading.kind == kind))
}

fn wanted_game(kept: &KeptUpload) -> Result<Transcript, Refusal> {
    let number = kept.terms.wanted();
    let count = kept.upload.count;
    if number > count {
        return Err(Refusal::ImportNoSuchNumber { count });
    }
    let Some(game) = kept.upload.game(number) else {
        return Err(Refusal::ImportSendAgain { number });
    };
    let mut readings = game.readings.clone()?;
    let is_named = |reading: &Transcript| Some(reading.kind) == kept.terms.kind;
    match readings.iter().position(is_named) {
        Some(index) => Ok(readings.remove(index)),
        None if readings.len() == 1 => Ok(readings.remove(0)),
        None => Err(Refusal::ImportWhichOf {
            upload: kept.id,
            number,
            kinds: readings.iter().map(|reading| reading.kind).collect(),
        }),
    }
}

/// The games from the wanted one on, or the last ones that were read.
fn list_of(kept: &KeptUpload) -> GameList {
    let games = &kept.upload.games;
    let wanted = kept.terms.wanted();
    let before_wanted = games.partition_point(|game| game.number < wanted);
    let first = before_wanted.min(games.len().saturating_sub(GAMES_LISTED));
    let listed = games[first..].iter().take(GAMES_LISTED);
    GameList {
        upload: kept.id,
        count: kept.upload.count,
        wanted,
        rows: listed
            .map(|game| (game.number, game.title.clone()))
            .collect(),
    }
}
