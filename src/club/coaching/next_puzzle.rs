//! Which puzzle a player gets.

use fastrand::Rng;

use super::sources::find_puzzle;
use crate::club::requests::{Session, Step, refuse};
use crate::coach;
use crate::model::*;
use crate::rules::Kind;
use crate::store::LichessPuzzles;
use crate::text::spelling::{fold, nearest, quoted};

/// A puzzle is sought up to this far from the player's rating, by lot.
const RATING_SPREAD: i32 = 75;
/// How many of Lichess's puzzles are looked at for one that the player has not tried.
const LICHESS_CANDIDATES: usize = 100;

impl Session<'_, '_> {
    pub fn puzzle(&self, wish: PuzzleWish) -> Step<Event> {
        let last = self.progress()?.map(|progress| progress.exercise);
        let mut rng = Rng::with_seed((self.work.now.as_second() << 20 ^ self.me.id.0) as u64);
        // With no game named, it is the one that the player last studied.
        let usual_kind = last
            .map(|last| last.kind)
            .or(rng.choice(Vec::from_iter(Kind::all())));
        let game = |kind: Option<Kind>| kind.or(usual_kind).expect("there are games");
        let exercise = match wish {
            PuzzleWish::Numbered(kind, number) => Exercise::mined(game(kind), number),
            PuzzleWish::Lichess(id) => Exercise::lichess(id),
            PuzzleWish::Next {
                kind,
                theme,
                rating,
            } => {
                let candidates = self.candidates(game(kind), theme.as_deref(), rating, &mut rng)?;
                self.freshest(candidates, last)?
            }
        };
        self.show_puzzle(exercise, Stage::Asking(None))
    }

    /// The nearest to the rating come first. Lichess's take the place of our own chess puzzles.
    fn candidates(
        &self,
        kind: Kind,
        theme: Option<&str>,
        rating: Option<u32>,
        rng: &mut Rng,
    ) -> Step<Vec<Exercise>> {
        let own_rating = self.puzzle_rating(kind)? as u32;
        let rating = rating
            .unwrap_or(own_rating.saturating_add_signed(rng.i32(-RATING_SPREAD..=RATING_SPREAD)));
        if kind == Kind::chess()
            && let Some(imported) = self.tx.lichess_puzzles()?
        {
            let theme = theme
                .map(|typed| theme_called(&imported, typed))
                .transpose()?;
            let ids = imported.near(rating, theme, LICHESS_CANDIDATES, rng)?;
            return Ok(ids.into_iter().map(Exercise::lichess).collect());
        }
        if theme.is_some() {
            return refuse(Refusal::NoLichessPuzzles);
        }
        let numbers = coach::puzzles_near(kind, rating).into_iter();
        Ok(numbers
            .map(|number| Exercise::mined(kind, number))
            .collect())
    }

    /// The first that is not live. One that the player has tried comes after all others, and the
    /// one that they have just seen comes last.
    fn freshest(&self, candidates: Vec<Exercise>, last: Option<Exercise>) -> Step<Exercise> {
        let last_key = last.and_then(Exercise::result_key);
        let mut ranked = Vec::new();
        for exercise in candidates {
            let key = exercise.result_key().unwrap_or_default();
            let is_tried = self.tx.has_tried_puzzle(self.me.id, &key)?;
            ranked.push(((last_key == Some(key), is_tried), exercise));
        }
        ranked.sort_by_key(|(staleness, _)| *staleness);
        for (_, exercise) in ranked {
            if let Some(puzzle) = find_puzzle(self.tx, exercise)?
                && !self.work.is_puzzle_live(exercise, &puzzle)?
            {
                return Ok(exercise);
            }
        }
        refuse(Refusal::LivePosition)
    }
}

/// The number of the theme that was typed, in any case or spacing.
fn theme_called(imported: &LichessPuzzles, typed: &str) -> Step<i64> {
    let themes = imported.themes()?;
    if let Some((number, _)) = themes.iter().find(|(_, name)| fold(name) == fold(typed)) {
        return Ok(*number);
    }
    let names = themes.iter().map(|(_, name)| name.as_str());
    refuse(Refusal::NoSuchTheme {
        typed: quoted(typed),
        nearest: nearest(typed, names).map(str::to_owned),
    })
}
