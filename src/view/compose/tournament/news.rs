//! What a channel hears of a tournament before its end.

use super::naming::{button, game_and_format, stage, title};
use crate::command::Tap;
use crate::command::TournamentButton::{ConfirmLeaving, Join, Leave, Standings, Start};
use crate::model::{Choice, Person, SectionNews, Tournament, TournamentFormat, TournamentNews};
use crate::rules::{BySide, Side};
use crate::view::compose::clock;
use crate::view::{Button, Message, Phrase, Style, Text, Words};

const MOST_PAIRS_LISTED: usize = 8;

pub fn announce(words: Words, tournament: &Tournament, news: &TournamentNews) -> Message {
    let id = tournament.id;
    let title = title(words, tournament);
    let (phrase, buttons) = match news {
        TournamentNews::Opened => return opened(words, tournament),
        TournamentNews::Paired(section) => return paired(words, tournament, section),
        TournamentNews::Added(person) => return added(words, tournament, person),
        TournamentNews::Withdrawn(player, how) => {
            let how = how.into();
            let standings = button(words, id, Standings);
            (
                Phrase::TournamentWithdrawn {
                    player,
                    how,
                    tournament: title,
                },
                vec![standings],
            )
        }
        TournamentNews::Cancelled(why) => {
            let cancelled = Phrase::TournamentCancelled {
                tournament: title,
                why: why.into(),
                started: tournament.started_at.is_some(),
            };
            (cancelled, Vec::new())
        }
        TournamentNews::Stranded => (
            Phrase::TournamentStranded {
                tournament: title,
                id,
            },
            Vec::new(),
        ),
        TournamentNews::ConfirmLeaving => {
            let confirm = button(words, id, ConfirmLeaving).marked(Choice::YES);
            (
                Phrase::TournamentConfirmLeaving { tournament: title },
                vec![confirm],
            )
        }
    };
    Message {
        buttons,
        ..words.text(phrase).into()
    }
}

fn opened(words: Words, tournament: &Tournament) -> Message {
    let id = tournament.id;
    let lines = [
        words.text(Phrase::TournamentOpened {
            tournament: title(words, tournament),
            creator: &tournament.creator.person,
        }),
        terms(words, tournament),
        words.pitch(tournament.kind),
        words.text(Phrase::TournamentFormat {
            format: tournament.format.into(),
        }),
        start(words, tournament),
        words.text(Phrase::TournamentHow { id }),
    ];
    let mut buttons = entry_buttons(words, tournament);
    buttons.push(words.button(
        Phrase::ButtonEntrants,
        Tap::Tournament(id, Standings),
        Style::Plain,
    ));
    buttons.push(words.button(
        Phrase::ButtonRules,
        Tap::Rules(tournament.kind),
        Style::Plain,
    ));
    Message {
        buttons,
        ..Text::lines(lines).into()
    }
}

pub fn entry_buttons(words: Words, tournament: &Tournament) -> Vec<Button> {
    vec![
        button(words, tournament.id, Join).marked(Choice::YES),
        button(words, tournament.id, Leave).marked(Choice::NO),
        button(words, tournament.id, Start),
    ]
}

/// Such as “Chess Swiss · 5 rounds · 3 days a move · every week”.
fn terms(words: Words, tournament: &Tournament) -> Text {
    let mut parts = vec![game_and_format(words, tournament)];
    parts.extend(
        tournament
            .rounds
            .map(|count| words.text(Phrase::Rounds { count })),
    );
    parts.push(clock::pace(words, tournament.pace));
    if let Some(series) = &tournament.series {
        parts.push(words.text(Phrase::TournamentRepeats {
            repeat: series.repeat.into(),
        }));
    }
    Text::join(parts, " · ")
}

pub fn start(words: Words, tournament: &Tournament) -> Text {
    words.text(match tournament.starts_at {
        Some(start) => Phrase::TournamentStartsAt {
            time: Text::time(start),
        },
        None => Phrase::TournamentStartsByHand {
            creator: &tournament.creator.person,
        },
    })
}

fn added(words: Words, tournament: &Tournament, person: &Person) -> Message {
    let added = words.text(Phrase::TournamentAdded {
        player: Text::mention(person),
        tournament: title(words, tournament),
        id: tournament.id,
    });
    Message {
        pings: vec![person.clone()],
        buttons: vec![button(words, tournament.id, Leave)],
        ..Text::lines([added, terms(words, tournament)]).into()
    }
}

/// Each game pings its own players, so only a bye is pinged here.
fn paired(words: Words, tournament: &Tournament, section: &SectionNews) -> Message {
    let is_round_robin = tournament.format == TournamentFormat::RoundRobin;
    let mut heading = vec![title(words, tournament), stage(words, tournament)];
    if let Some(letter) = section.letter {
        let letter = &letter.to_string();
        heading.push(words.text(Phrase::Section {
            letter,
            group: is_round_robin,
        }));
    }
    let lineup = if is_round_robin {
        players(&section.pairs)
    } else {
        pairs(words, &section.pairs)
    };
    let bye = section.bye.as_ref().map(|person| {
        words.text(Phrase::Bye {
            player: Text::mention(person),
        })
    });
    let lines = [
        Text::join(heading, " · "),
        lineup,
        bye.unwrap_or_default(),
        words.text(Phrase::RoundBegins {
            count: section.pairs.len(),
            id: tournament.id,
        }),
    ];
    Message {
        pings: Vec::from_iter(section.bye.clone()),
        buttons: vec![button(words, tournament.id, Standings)],
        ..Text::lines(lines).into()
    }
}

fn players(pairs: &[BySide<Person>]) -> Text {
    let mut players: Vec<&Person> = Vec::new();
    for player in pairs.iter().flat_map(|pair| &pair.0) {
        if !players.contains(&player) {
            players.push(player);
        }
    }
    Text::join(
        players.iter().map(|player| Text::quoted(&player.name)),
        ", ",
    )
}

fn pairs(words: Words, pairs: &[BySide<Person>]) -> Text {
    let line = |pair: &BySide<Person>| {
        words.text(Phrase::Pair {
            white: &pair[Side::White],
            black: &pair[Side::Black],
        })
    };
    let (listed, rest) = pairs.split_at(pairs.len().min(MOST_PAIRS_LISTED));
    let mut lines = Vec::from_iter(listed.iter().map(line));
    if !rest.is_empty() {
        lines.push(words.text(Phrase::AndMore { count: rest.len() }));
    }
    Text::lines(lines)
}
