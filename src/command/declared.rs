//! Every command with its options. The words are `command-<name>` and `option-<name>` in the locale files.

use super::spec::{by_name, optional, required};
use super::{Call, Group, Opt, Shape, Spec, compound};
use crate::model::{BoardPage, Command, GameId, Level, Terms};

const ID: Opt = optional("id", Shape::Id);
const WHITE: &[&str] = &["white", "w", "białe"];
const BLACK: &[&str] = &["black", "b", "czarne"];
const SIDE: Opt = optional(
    "side",
    Shape::Choice(&[WHITE, BLACK, &["random", "any", "either", "losowo"]]),
);
const LEVEL: Opt = optional("level", Shape::Number(Level::HIGHEST));
const LANGUAGES: Shape = Shape::Choice(&[
    &["auto", "automatic"],
    &["en", "english", "angielski"],
    &["pl", "polish", "polski"],
]);
const OFF: &[&str] = &["off", "none", "no", "never", "brak"];

pub static COMMANDS: &[Spec] = &[
    Spec {
        name: "challenge",
        group: Group::Start,
        options: &[
            required("game", Shape::Game),
            optional("opponent", Shape::Person),
            SIDE,
            optional("pace", Shape::Length),
            optional("rated", Shape::YesNo),
        ],
        build: |call| {
            Ok(Command::Challenge(Terms {
                kind: call.need("game", Call::game)?,
                side: call.choice("side")?,
                pace: call.pace("pace")?,
                level: None,
                rated: call.yes_no("rated")?.unwrap_or(true),
                opponent: call.person("opponent")?,
            }))
        },
    },
    Spec {
        name: "accept",
        group: Group::Start,
        options: &[ID],
        build: |call| call.target().map(Command::Accept),
    },
    Spec {
        name: "decline",
        group: Group::Start,
        options: &[ID],
        build: |call| call.target().map(Command::Decline),
    },
    Spec {
        name: "cancel",
        group: Group::Start,
        options: &[ID],
        build: |call| call.target().map(Command::Cancel),
    },
    Spec {
        name: "practice",
        group: Group::Start,
        options: &[required("game", Shape::Game), LEVEL, SIDE],
        build: compound::practice,
    },
    Spec {
        name: "move",
        group: Group::Play,
        options: &[required("move", Shape::Move), ID],
        build: |call| {
            Ok(Command::Move {
                typed: call.need("move", Call::typed_move)?,
                target: call.target()?,
            })
        },
    },
    Spec {
        name: "board",
        group: Group::Play,
        options: &[ID],
        build: |call| call.target().map(Command::Board),
    },
    Spec {
        name: "moves",
        group: Group::Play,
        options: &[optional("square", Shape::Square), ID],
        build: |call| {
            Ok(Command::Moves {
                square: call.text("square")?.as_deref().map(super::quoted),
                target: call.target()?,
            })
        },
    },
    Spec {
        name: "resign",
        group: Group::Play,
        options: &[ID],
        build: |call| call.target().map(Command::Resign),
    },
    Spec {
        name: "draw",
        group: Group::Play,
        options: &[ID],
        build: |call| call.target().map(Command::Draw),
    },
    Spec {
        name: "takeback",
        group: Group::Play,
        options: &[ID],
        build: |call| call.target().map(Command::Takeback),
    },
    Spec {
        name: "if",
        group: Group::Play,
        options: &[optional("moves", Shape::Moves), ID],
        build: compound::conditions,
    },
    Spec {
        name: "games",
        group: Group::Play,
        options: &[],
        build: |_| Ok(Command::Games),
    },
    Spec {
        name: "vacation",
        group: Group::Play,
        options: &[optional("length", Shape::Text)],
        build: compound::vacation,
    },
    Spec {
        name: "help",
        group: Group::Learn,
        options: &[optional("command", Shape::Text)],
        build: |call| {
            let spec = call
                .text("command")?
                .map(|name| Spec::named(&name))
                .transpose()?;
            Ok(Command::Help {
                command: spec.map(|spec| spec.name.to_owned()),
            })
        },
    },
    Spec {
        name: "rules",
        group: Group::Learn,
        options: &[optional("game", Shape::Game)],
        build: |call| call.game("game").map(Command::Rules),
    },
    Spec {
        name: "learn",
        group: Group::Learn,
        options: &[
            optional("game", Shape::Game),
            optional("step", Shape::Number(8)),
        ],
        build: |call| Ok(Command::Learn(call.game("game")?, call.number("step")?)),
    },
    Spec {
        name: "puzzle",
        group: Group::Learn,
        options: &[
            optional("game", Shape::Game),
            optional("number", Shape::Number(100_000)),
        ],
        build: |call| Ok(Command::Puzzle(call.game("game")?, call.number("number")?)),
    },
    Spec {
        name: "answer",
        group: Group::Learn,
        options: &[optional("move", Shape::Text)],
        build: |call| Ok(Command::Answer(None, call.typed_move("move")?)),
    },
    Spec {
        name: "hint",
        group: Group::Learn,
        options: &[ID],
        build: |call| call.target().map(Command::Hint),
    },
    Spec {
        name: "review",
        group: Group::Learn,
        options: &[ID, by_name("point", Shape::Number(3))],
        build: |call| Ok(Command::Review(call.target()?, call.number("point")?)),
    },
    Spec {
        name: "leaderboard",
        group: Group::Keep,
        options: &[
            optional("game", Shape::Game),
            optional(
                "period",
                Shape::Choice(&[
                    &["all-time", "all", "overall", "ever"],
                    &["month", "this month", "monthly", "miesiąc"],
                ]),
            ),
            optional("page", Shape::Number(100_000)),
        ],
        build: |call| {
            let (kind, is_monthly) = (call.game("game")?, call.word("period")? == Some("month"));
            Ok(Command::Leaderboard(BoardPage {
                kind,
                is_monthly,
                number: call.number("page")?.unwrap_or(1),
            }))
        },
    },
    Spec {
        name: "profile",
        group: Group::Keep,
        options: &[
            optional("player", Shape::Person),
            optional("game", Shape::Game),
        ],
        build: |call| Ok(Command::Profile(call.person("player")?, call.game("game")?)),
    },
    Spec {
        name: "export",
        group: Group::Keep,
        options: &[
            ID,
            optional(
                "what",
                Shape::Choice(&[
                    &["game", "partia"],
                    &["all", "data", "json", "everything", "me", "wszystko"],
                ]),
            ),
            by_name("from", Shape::Number(u32::MAX)),
        ],
        build: |call| {
            Ok(match (call.word("what")?, call.id("from")?) {
                (Some("all"), from) | (_, from @ Some(_)) => {
                    Command::ExportAll(from.unwrap_or(GameId(0)))
                }
                _ => Command::Export(call.target()?),
            })
        },
    },
    Spec {
        name: "replay",
        group: Group::Keep,
        options: &[ID],
        build: |call| call.target().map(Command::Replay),
    },
    Spec {
        name: "import",
        group: Group::Keep,
        options: &[
            optional("file", Shape::File),
            by_name("text", Shape::Document),
            optional("opponent", Shape::Person),
            SIDE,
            optional("game", Shape::Game),
            LEVEL,
        ],
        build: compound::import,
    },
    Spec {
        name: "settings",
        group: Group::Manage,
        options: &[
            by_name("language", LANGUAGES),
            by_name("timezone", Shape::Zone),
            by_name("quiet", Shape::Text),
            by_name(
                "reminders",
                Shape::Choice(&[
                    &["channel", "on", "kanał"],
                    &["dm", "direct", "private", "direct message"],
                    OFF,
                ]),
            ),
            by_name(
                "theme",
                Shape::Choice(&[&["wood", "brown"], &["green"], &["blue"], &["grey", "gray"]]),
            ),
            by_name(
                "challenges",
                Shape::Choice(&[
                    &["anyone", "everyone", "all"],
                    &["known", "friends"],
                    &["nobody", "none", "off"],
                ]),
            ),
            by_name("server-language", LANGUAGES),
            by_name(
                "channels",
                Shape::Choice(&[&["add", "here"], &["remove"], &["all", "any"]]),
            ),
            by_name("pace", Shape::Length),
            by_name("threads", Shape::YesNo),
            by_name("tidy", Shape::YesNo),
            by_name("puzzle", Shape::YesNo),
        ],
        build: compound::settings,
    },
    Spec {
        name: "admin",
        group: Group::Manage,
        options: &[
            required(
                "action",
                Shape::Choice(&[
                    &["void"],
                    &["end"],
                    &["bar", "ban"],
                    &["unbar", "unban"],
                    &["rebuild"],
                ]),
            ),
            ID,
            optional("player", Shape::Person),
            optional("result", Shape::Choice(&[WHITE, BLACK, &["draw", "remis"]])),
        ],
        build: compound::admin,
    },
    Spec {
        name: "forget-me",
        group: Group::Manage,
        options: &[optional("confirm", Shape::YesNo)],
        build: |call| {
            Ok(Command::ForgetMe {
                confirmed: call.yes_no("confirm")? == Some(true),
            })
        },
    },
];
