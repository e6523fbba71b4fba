//! From the values of its options to each command, in the order of the table.

pub mod import;
pub mod ladder;
pub mod puzzle;
pub mod tournament;
pub mod vote;

use super::values::{OptionValues, game_in_label, kind_named};
use super::{dates, times};
use crate::model::{
    ChallengeTerms, Change, Code, Command, CommunityChange, GameId, Language, LeaderboardPage,
    Level, Period, Purpose, QuietHours, Refusal, ReviewPage, Ruling, VacationWish, Whom, Whose,
};
use crate::rules::{Handicap, Kind, Side};
use crate::text::spelling::{fold, quoted};

type Built = Result<Command, Refusal>;

pub fn challenge(values: &OptionValues) -> Built {
    let kind = game_for(values, Purpose::Challenge)?;
    Ok(Command::Challenge(ChallengeTerms {
        opponent: values.person("opponent")?,
        ..open_terms(values, kind)?
    }))
}

fn open_terms(values: &OptionValues, kind: Kind) -> Result<ChallengeTerms, Refusal> {
    Ok(ChallengeTerms {
        side: side(values, kind)?,
        pace: values.pace("pace")?,
        rated: values.yes_no("rated")?.unwrap_or(true),
        handicap: handicap(values, kind)?,
        ..ChallengeTerms::open(kind)
    })
}

/// A side goes by its game's name for it, and in every game by white or black. `None` is by lot.
fn side(values: &OptionValues, kind: Kind) -> Result<Option<Side>, Refusal> {
    let Some(name) = values.choice("side")?.filter(|&name| name != "random") else {
        return Ok(None);
    };
    let names = Side::BOTH.map(|side| kind.side_name(side));
    let named = Side::BOTH
        .into_iter()
        .find(|&side| [kind.side_name(side), side.name()].contains(&name));
    named.map(Some).ok_or_else(|| Refusal::NoSuchSide {
        kind,
        names: names.map(str::to_owned).into(),
    })
}

fn handicap(values: &OptionValues, kind: Kind) -> Result<Option<&'static Handicap>, Refusal> {
    let Some(id) = values.choice("handicap")? else {
        return Ok(None);
    };
    let handicap = kind.handicaps().iter().find(|handicap| handicap.id == id);
    handicap.map(Some).ok_or(Refusal::NoHandicaps { kind })
}

/// The game to play. A command that is given alone is answered with the games to choose from.
fn game_for(values: &OptionValues, purpose: Purpose) -> Result<Kind, Refusal> {
    if values.texts.is_empty() {
        return Err(Refusal::WhichGame { purpose });
    }
    values.require("game", OptionValues::game)
}

pub fn accept(values: &OptionValues) -> Built {
    match values.parse_with("code", Code::read, |typed| Refusal::BadCode { typed })? {
        Some(code) => Ok(Command::AcceptCode(code)),
        None => values.target().map(Command::Accept),
    }
}

pub fn decline(values: &OptionValues) -> Built {
    values.target().map(Command::Decline)
}

pub fn cancel(values: &OptionValues) -> Built {
    values.target().map(Command::Cancel)
}

pub fn rematch(values: &OptionValues) -> Built {
    values.target().map(Command::Rematch)
}

pub fn invite(values: &OptionValues) -> Built {
    let kind = game_for(values, Purpose::Invite)?;
    open_terms(values, kind).map(Command::Invite)
}

pub fn seek(values: &OptionValues) -> Built {
    if values.texts.is_empty() {
        return Ok(Command::Lobby);
    }
    let kind = values.require("game", OptionValues::game)?;
    Ok(Command::Seek(kind, values.pace("pace")?))
}

fn level(values: &OptionValues) -> Result<Option<Level>, Refusal> {
    let number = values.number("level")?.or(values.number_in_game_name());
    Ok(number.and_then(Level::new))
}

pub fn practice(values: &OptionValues) -> Built {
    let kind = game_for(values, Purpose::Practice)?;
    let mut terms = ChallengeTerms::practice(kind, level(values)?);
    // A random side is `None`, and must still replace the usual one.
    if values.choice("side")?.is_some() {
        terms.side = side(values, kind)?;
    }
    terms.handicap = handicap(values, kind)?;
    Ok(Command::Challenge(terms))
}

pub fn make_move(values: &OptionValues) -> Built {
    let typed = values.require("move", OptionValues::typed_move)?;
    let mut target = values.target()?;
    target.id = target.id.or(values.text("move").and_then(game_in_label));
    Ok(Command::Move { target, typed })
}

pub fn board(values: &OptionValues) -> Built {
    values.target().map(Command::Board)
}

pub fn moves(values: &OptionValues) -> Built {
    let target = values.target()?;
    let square = values.text("square");
    if let Some(name) = square.and_then(kind_named) {
        let square = None;
        let all_moves = Command::Moves { target, square };
        return Ok(Command::Named(name, Box::new(all_moves)));
    }
    let square = square.map(quoted);
    Ok(Command::Moves { target, square })
}

pub fn resign(values: &OptionValues) -> Built {
    values.target().map(Command::Resign)
}

pub fn draw(values: &OptionValues) -> Built {
    values.target().map(Command::Draw)
}

pub fn takeback(values: &OptionValues) -> Built {
    values.target().map(Command::Takeback)
}

pub fn conditions(values: &OptionValues) -> Built {
    let target = values.target()?;
    let line = values.text("moves");
    if line.is_some_and(means_clear) {
        return Ok(Command::ClearConditions(target));
    }
    Ok(Command::If {
        target,
        line: line.map(str::to_owned),
    })
}

fn means_clear(typed: &str) -> bool {
    times::means_none(typed) || matches!(&*fold(typed), "clear" | "cancel" | "usun")
}

pub fn games(values: &OptionValues) -> Built {
    Ok(match values.whose("whose")? {
        Whose::Everyone => Command::Watch(None),
        Whose::Person(person) => Command::Watch(Some(person)),
        Whose::Unsaid | Whose::Player(_) => Command::Games,
    })
}

pub fn vacation(values: &OptionValues) -> Built {
    let refusal = |typed| Refusal::BadLength { typed };
    let wish = values.parse_with("length", vacation_wish, refusal)?;
    Ok(Command::Vacation(wish.unwrap_or(VacationWish::Toggle)))
}

fn vacation_wish(typed: &str) -> Option<VacationWish> {
    match &*fold(typed) {
        "status" | "left" | "stan" => Some(VacationWish::Status),
        "on" | "start" => Some(VacationWish::Longest),
        "end" | "stop" | "back" | "koniec" => Some(VacationWish::End),
        word if times::means_none(word) => Some(VacationWish::End),
        _ => {
            let in_days = || times::length(&format!("{typed} days"));
            let length = times::length(typed).or_else(in_days)?;
            (length.as_mins() > 0).then_some(VacationWish::For(length))
        }
    }
}

pub fn rules(values: &OptionValues) -> Built {
    values.game("game").map(Command::Rules)
}

pub fn learn(values: &OptionValues) -> Built {
    Ok(Command::Learn(values.game("game")?, values.number("step")?))
}

pub fn answer(values: &OptionValues) -> Built {
    Ok(Command::Answer(None, values.typed_move("move")?))
}

pub fn hint(values: &OptionValues) -> Built {
    values.target().map(Command::Hint)
}

pub fn review(values: &OptionValues) -> Built {
    let target = values.target()?;
    if let Some(number) = values.number("retry")? {
        return Ok(Command::Retry(target, number));
    }
    let step = values.number("step")?.map(ReviewPage::Move);
    let mistake = values.number("point")?.map(ReviewPage::Mistake);
    Ok(Command::Review(
        target,
        step.or(mistake).unwrap_or_default(),
    ))
}

pub fn leaderboard(values: &OptionValues) -> Built {
    let period = values.parse_with("period", dates::period, |typed| Refusal::BadPeriod {
        typed,
    })?;
    Ok(Command::Leaderboard(LeaderboardPage {
        kind: values.game("game")?,
        period: period.unwrap_or(Period::AllTime),
        scope: values.choice_as("scope")?.unwrap_or_default(),
        number: values.number("page")?.unwrap_or(1),
    }))
}

pub fn profile(values: &OptionValues) -> Built {
    Ok(Command::Profile {
        player: values.person("player")?,
        kind: values.game("game")?,
        versus: values.person("versus")?,
        scope: values.choice_as("scope")?.unwrap_or_default(),
    })
}

pub fn history(values: &OptionValues) -> Built {
    Ok(Command::History {
        whose: values.whose("player")?,
        kind: values.game("game")?,
        page: values.number("page")?.unwrap_or(1),
    })
}

pub fn export(values: &OptionValues) -> Built {
    let wants_all = values.choice("what")? == Some("all");
    match values.id("from")? {
        Some(first_game) => Ok(Command::ExportAll(first_game)),
        None if wants_all => Ok(Command::ExportAll(GameId(0))),
        None => values.target().map(Command::Export),
    }
}

pub fn replay(values: &OptionValues) -> Built {
    values.target().map(Command::Replay)
}

pub fn settings(values: &OptionValues) -> Built {
    let mut changes = personal_changes(values)?;
    let for_community = community_changes(values)?;
    changes.extend(for_community.into_iter().map(Change::Community));
    changes.extend(values.yes_no("space")?.map(Change::Space));
    Ok(Command::Settings(changes))
}

fn personal_changes(values: &OptionValues) -> Result<Vec<Change>, Refusal> {
    let language = values.choice("language")?.map(language_unless_auto);
    let zone = values.parse_with("timezone", times::zone, |typed| Refusal::BadZone { typed })?;
    let bad_hours = |typed| Refusal::BadQuietHours { typed };
    let quiet = values.parse_with("quiet", quiet_hours_or_none, bad_hours)?;
    let changes = [
        language.map(Change::Language),
        zone.map(Change::Zone),
        quiet.map(Change::Quiet),
        values.choice_as("reminders")?.map(Change::Reminders),
        values.choice_as("theme")?.map(Change::Theme),
        values.choice_as("pieces")?.map(Change::Pieces),
        values.choice_as("challenges")?.map(Change::Challengers),
        values.yes_no("confirm")?.map(Change::Confirm),
    ];
    Ok(changes.into_iter().flatten().collect())
}

fn community_changes(values: &OptionValues) -> Result<Vec<CommunityChange>, Refusal> {
    let language = values.choice("server-language")?.map(language_unless_auto);
    let bad_time = |typed| Refusal::BadTimeOfDay { typed };
    let puzzle_time = values.parse_with("puzzle-hour", times::hour, bad_time)?;
    let puzzle_game = values.choice("puzzle-game")?.map(Kind::from_id);
    let changes = [
        language.map(CommunityChange::Language),
        values.choice_as("channels")?.map(CommunityChange::Channels),
        values.pace("pace")?.map(CommunityChange::Pace),
        values.yes_no("threads")?.map(CommunityChange::Threads),
        values.yes_no("tidy")?.map(CommunityChange::Tidy),
        values.yes_no("puzzle")?.map(CommunityChange::Puzzle),
        puzzle_time.map(CommunityChange::PuzzleTime),
        puzzle_game.map(CommunityChange::PuzzleGame),
        values
            .choice_as("tournaments")?
            .map(CommunityChange::Organisers),
        values.yes_no("lobby")?.map(CommunityChange::Lobby),
    ];
    Ok(changes.into_iter().flatten().collect())
}

fn language_unless_auto(choice: &str) -> Option<Language> {
    choice.parse().ok()
}

/// `Some(None)` turns quiet hours off, and `None` is text that cannot be read.
fn quiet_hours_or_none(typed: &str) -> Option<Option<QuietHours>> {
    if times::means_none(typed) {
        return Some(None);
    }
    times::quiet_hours(typed).map(Some)
}

pub fn block(values: &OptionValues) -> Built {
    Ok(whom(values)?.map_or(Command::Blocks, Command::Block))
}

pub fn unblock(values: &OptionValues) -> Built {
    Ok(whom(values)?.map_or(Command::Blocks, Command::Unblock))
}

fn whom(values: &OptionValues) -> Result<Option<Whom>, Refusal> {
    match values.person("player") {
        Ok(Some(person)) => Ok(Some(Whom::Person(person))),
        Ok(None) => Ok(values.id("id")?.map(Whom::OpponentIn)),
        Err(Refusal::UnknownPerson { typed }) => Ok(Some(Whom::Called(typed))),
        Err(refusal) => Err(refusal),
    }
}

pub fn admin(values: &OptionValues) -> Built {
    let game = || values.require("id", OptionValues::id);
    let player = || values.require("player", OptionValues::person);
    let ruling = match values.require("action", OptionValues::choice)? {
        "void" => Ruling::Void(game()?),
        "end" => Ruling::End(game()?, values.choice_as("result")?),
        "bar" => Ruling::Bar(player()?),
        "unbar" => Ruling::Unbar(player()?),
        _ => Ruling::Rebuild,
    };
    Ok(Command::Admin(ruling))
}

pub fn forget_me(values: &OptionValues) -> Built {
    Ok(Command::ForgetMe {
        confirmed: values.yes_no("confirm")?.unwrap_or(false),
    })
}
