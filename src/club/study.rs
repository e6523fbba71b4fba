//! Lessons and puzzles.

use jiff::{SignedDuration, Zoned};

use super::UnitOfWork;
use super::session::{Session, Step, refuse};
use crate::coach::{self, Task};
use crate::model::*;
use crate::rules::Kind;
use crate::store;

/// For this long after an exercise was shown, a bare move may be meant for it although a game waits too.
const ATTENTION: SignedDuration = SignedDuration::from_mins(15);
const PUZZLE_HOUR: i8 = 9;

/// The game of a family that has exercises.
fn taught(kind: Kind) -> Step<Kind> {
    let known = || {
        coach::taught_games()
            .map(|kind| kind.id().to_owned())
            .collect()
    };
    Ok(coach::taught_games()
        .find(|taught| taught.family() == kind.family())
        .ok_or_else(|| Refusal::NoLessons {
            kind,
            known: known(),
        })?)
}

fn task(exercise: Exercise) -> Step<Task> {
    let option = if exercise.course == Course::Lesson {
        "step"
    } else {
        "number"
    }
    .to_owned();
    Ok(coach::task(exercise).ok_or_else(|| Refusal::OutOfRange {
        option,
        most: coach::count(exercise.course, exercise.kind),
    })?)
}

/// The games take turns, and each goes through its puzzles in order.
fn nth_puzzle(index: u64, only: Option<Kind>) -> Exercise {
    let games: Vec<Kind> = coach::taught_games()
        .filter(|kind| only.is_none_or(|only| only == *kind))
        .collect();
    let (kind, round) = (
        games[(index % games.len() as u64) as usize],
        index / games.len() as u64,
    );
    Exercise {
        course: Course::Puzzle,
        kind,
        number: (round % u64::from(coach::count(Course::Puzzle, kind))) as u32 + 1,
    }
}

impl Session<'_, '_> {
    fn progress(&self) -> Step<Option<Progress>> {
        Ok(self.tx.preferences(self.me.id)?.progress)
    }

    pub fn study(&self, exercise: Exercise, stage: Stage) -> Step<Event> {
        task(exercise)?;
        let is_done = matches!(stage, Stage::Solved(_) | Stage::Revealed);
        let progress = Progress {
            exercise,
            is_done,
            channel: self.request.place.channel.clone(),
            at: self.desk.now,
        };
        self.tx.save_preferences(
            self.me.id,
            &Preferences {
                progress: Some(progress),
                ..self.tx.preferences(self.me.id)?
            },
        )?;
        Ok(Event::Exercise(exercise, stage))
    }

    pub fn learn(&self, kind: Option<Kind>, step: Option<u32>) -> Step<Event> {
        let last = self
            .progress()?
            .filter(|progress| progress.exercise.course == Course::Lesson);
        let kind = kind.or(last.as_ref().map(|last| last.exercise.kind));
        let kind = taught(kind.ok_or(Refusal::MissingOption {
            option: "game".into(),
            usage: "learn game".into(),
        })?)?;
        let next = last
            .filter(|last| last.exercise.kind == kind)
            .map(|last| last.exercise.number + u32::from(last.is_done));
        let number = step
            .or(next.filter(|next| *next <= coach::count(Course::Lesson, kind)))
            .unwrap_or(1);
        self.study(
            Exercise {
                course: Course::Lesson,
                kind,
                number,
            },
            Stage::Asking(None),
        )
    }

    pub fn puzzle(&self, kind: Option<Kind>, number: Option<u32>) -> Step<Event> {
        let before = self
            .progress()?
            .map_or(0, |progress| progress.exercise.number);
        let seed =
            (self.desk.now.as_second() << 20 ^ self.me.id.0 << 10 ^ i64::from(before)) as u64;
        let drawn = nth_puzzle(
            fastrand::Rng::with_seed(seed).u64(..),
            kind.map(taught).transpose()?,
        );
        self.study(
            Exercise {
                number: number.unwrap_or(drawn.number),
                ..drawn
            },
            Stage::Asking(None),
        )
    }

    /// Whether a bare move answers an exercise. A move in a game cannot be undone, so where in doubt this asks.
    pub fn is_meant_for_exercise(&self, target: Target) -> Step<bool> {
        let is_open = |progress: &Progress| {
            target.id.is_none()
                && !progress.is_done
                && progress.channel == self.request.place.channel
        };
        let Some(progress) = self.progress()?.filter(is_open) else {
            return Ok(false);
        };
        let (games, is_fresh) = (
            self.my_games_here()?,
            self.desk.now.duration_since(progress.at) < ATTENTION,
        );
        match games.iter().find(|game| game.waits_for(self.me.id)) {
            Some(game) if is_fresh && game.moved_at <= progress.at && game.level.is_none() => {
                refuse(Refusal::GameOrExercise { id: game.id })
            }
            Some(game) => Ok(is_fresh && game.moved_at < progress.at),
            None => Ok(is_fresh || games.is_empty()),
        }
    }

    pub fn answer_exercise(&self, exercise: Option<Exercise>, typed: Option<&str>) -> Step<Event> {
        let open = self
            .progress()?
            .filter(|progress| !progress.is_done)
            .map(|progress| progress.exercise);
        let exercise = exercise.or(open).ok_or(Refusal::NoExercise)?;
        let Some(typed) = typed else {
            return self.study(exercise, Stage::Revealed);
        };
        let task = task(exercise)?;
        let notation = task.board.read(typed)?.notation;
        self.study(
            exercise,
            if task.answers.contains(&notation) {
                Stage::Solved(notation)
            } else {
                Stage::Missed(notation)
            },
        )
    }
}

impl UnitOfWork<'_> {
    pub fn post_daily_puzzle(&mut self, community: CommunityId) -> store::Result<()> {
        let Some((place, zone)) = self.tx.house_rules_of(community)?.puzzle else {
            return Ok(());
        };
        let today = zone.at(self.now);
        let day = today
            .date()
            .duration_since(jiff::civil::Date::default())
            .as_hours()
            .unsigned_abs()
            / 24;
        self.announce(&place, Event::Exercise(nth_puzzle(day, None), Stage::Daily));
        self.plan_puzzle(community, today.tomorrow())
    }

    /// Sets the next puzzle for the first morning to come.
    pub fn plan_next_puzzle(&self, community: CommunityId, zone: &Zone) -> store::Result<()> {
        let today = zone.at(self.now);
        self.plan_puzzle(
            community,
            if today.hour() < PUZZLE_HOUR {
                Ok(today)
            } else {
                today.tomorrow()
            },
        )
    }

    /// There is no day after the end of time, where a clock that was set by hand may be.
    fn plan_puzzle(
        &self,
        community: CommunityId,
        day: Result<Zoned, jiff::Error>,
    ) -> store::Result<()> {
        match day.and_then(|day| {
            day.with()
                .time(jiff::civil::time(PUZZLE_HOUR, 0, 0, 0))
                .build()
        }) {
            Ok(morning) => self.tx.set_timer(
                self.platform,
                Timer::Puzzle,
                community.0,
                morning.timestamp(),
            ),
            Err(_) => Ok(()),
        }
    }

    /// Time that is given back puts everything off, but a puzzle belongs to an hour of the day.
    pub fn keep_puzzle_hour(&self, given_back: SignedDuration) -> store::Result<()> {
        if !given_back.is_negative() {
            return self
                .tx
                .bring_timers_forward(self.platform, Timer::Puzzle, given_back);
        }
        for community in self
            .tx
            .timer_subjects(self.platform, Timer::Puzzle)?
            .into_iter()
            .map(CommunityId)
        {
            if let Some((_, zone)) = self.tx.house_rules_of(community)?.puzzle {
                self.plan_next_puzzle(community, &zone)?;
            }
        }
        Ok(())
    }
}
