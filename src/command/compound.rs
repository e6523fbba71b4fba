//! The commands whose options take more than a line to read.

use super::Call;
use super::times;
use crate::model::*;
use crate::text::spelling::fold;
use crate::transcript;

type Built = Result<Command, Refusal>;

fn means_none(typed: &str) -> bool {
    times::WORDS_FOR_NONE.contains(&&*fold(typed))
}

pub fn practice(call: &Call) -> Built {
    let terms = Terms::practice(
        call.need("game", Call::game)?,
        call.number("level")?.and_then(Level::new),
    );
    let side = if call.word("side")?.is_some() {
        call.choice("side")?
    } else {
        terms.side
    };
    Ok(Command::Challenge(Terms { side, ..terms }))
}

pub fn conditions(call: &Call) -> Built {
    let (target, line) = (call.target()?, call.text("moves")?);
    let clears = line.as_ref().is_some_and(|line| {
        means_none(line) || ["clear", "cancel", "usun"].contains(&&*fold(line))
    });
    Ok(if clears {
        Command::ClearConditions(target)
    } else {
        Command::If { target, line }
    })
}

pub fn vacation(call: &Call) -> Built {
    let wish = |typed: &str| match &*fold(typed) {
        "status" | "left" | "stan" => Some(VacationWish::Status),
        "on" | "start" => Some(VacationWish::Longest),
        word if ["end", "stop", "back", "koniec"].contains(&word) || means_none(word) => {
            Some(VacationWish::End)
        }
        _ => {
            let length = times::length(typed).or_else(|| times::length(&format!("{typed} days")));
            length
                .filter(|length| length.as_mins() > 0)
                .map(VacationWish::For)
        }
    };
    Ok(Command::Vacation(
        call.read("length", wish, |typed| Refusal::BadLength { typed })?
            .unwrap_or(VacationWish::Toggle),
    ))
}

pub fn import(call: &Call) -> Built {
    let (kind, side, opponent) = (
        call.game("game")?,
        call.choice("side")?,
        call.person("opponent")?,
    );
    let file = call.directory.file(call.text("file")?.as_deref())?;
    let text = file
        .as_ref()
        .or(call.values.get("text"))
        .ok_or(Refusal::NothingToImport)?;
    Ok(Command::Import {
        transcript: transcript::read(text, kind)?,
        opponent,
        side,
        level: call.number("level")?.and_then(Level::new),
    })
}

pub fn settings(call: &Call) -> Built {
    let language = |option| Ok::<_, Refusal>(call.word(option)?.map(|code| code.parse().ok()));
    let quiet = |typed: &str| {
        if means_none(typed) {
            Some(None)
        } else {
            times::quiet_hours(typed).map(Some)
        }
    };
    let own = [
        language("language")?.map(Change::Language),
        call.read("timezone", times::zone, |typed| Refusal::BadZone { typed })?
            .map(Change::Zone),
        call.read("quiet", quiet, |typed| Refusal::BadQuietHours { typed })?
            .map(Change::Quiet),
        call.choice("reminders")?.map(Change::Reminders),
        call.choice("theme")?.map(Change::Theme),
        call.choice("challenges")?.map(Change::Challengers),
    ];
    let house = [
        language("server-language")?.map(HouseChange::Language),
        call.choice("channels")?.map(HouseChange::Channels),
        call.pace("pace")?.map(HouseChange::Pace),
        call.yes_no("threads")?.map(HouseChange::Threads),
        call.yes_no("tidy")?.map(HouseChange::Tidy),
        call.yes_no("puzzle")?.map(HouseChange::Puzzle),
    ];
    Ok(Command::Settings(
        own.into_iter()
            .flatten()
            .chain(house.into_iter().flatten().map(Change::House))
            .collect(),
    ))
}

pub fn admin(call: &Call) -> Built {
    Ok(Command::Admin(match call.need("action", Call::word)? {
        "void" => Ruling::Void(call.need("id", Call::id)?),
        "end" => Ruling::End(call.need("id", Call::id)?, call.choice("result")?),
        "bar" => Ruling::Bar(call.need("player", Call::person)?),
        "unbar" => Ruling::Unbar(call.need("player", Call::person)?),
        _ => Ruling::Rebuild,
    }))
}
