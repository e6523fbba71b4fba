//! Writes KIF.

use super::diagram;
use crate::model::{Cause, ClubCause, GameRecord, Verdict};
use crate::rules::{Game, NotLegal, Reason, Side};
use crate::text::spelling::one_line;

pub fn write(game: &GameRecord, event: &str) -> Result<String, NotLegal> {
    let board = game.replay()?;
    let names = match game.handicap() {
        Some(_) => ["下手", "上手"],
        None => ["先手", "後手"],
    };
    let name_of = |side: Side| names[side as usize];

    let mut lines = vec![
        "#KIF version=2.0 encoding=UTF-8".to_owned(),
        format!("開始日時：{}", game.started_at.strftime("%Y/%m/%d")),
        format!("棋戦：{}", one_line(event)),
    ];
    if game.is_set_up() {
        let start = game.kind.replay(game.start.as_deref(), &[] as &[&str])?;
        lines.extend(diagram::write(&start.diagram(), start.turn()));
    } else {
        lines.push(format!(
            "手合割：{}",
            game.handicap().map_or("平手", |handicap| handicap.native)
        ));
    }
    for side in Side::BOTH {
        lines.push(format!(
            "{}：{}",
            name_of(side),
            one_line(&game.person(side).name)
        ));
    }
    lines.push("手数----指手---------消費時間--".to_owned());

    let mut moves = board.recorded_moves();
    let plies = moves.len();
    let ending = ending_word(game, &*board);
    moves.push(ending.to_owned());
    lines.extend(
        (1..)
            .zip(moves)
            .map(|(number, text)| format!("{number:>4} {text}")),
    );
    let winner = game
        .outcome
        .as_ref()
        .and_then(|outcome| outcome.verdict.winner());
    lines.push(match winner {
        Some(winner) => format!("まで{plies}手で{}の勝ち", name_of(winner)),
        None => format!("まで{plies}手で{ending}"),
    });
    Ok(lines.join("\n") + "\n")
}

/// Each word speaks of the side to move. There is none for a resignation out of turn, so there only
/// the last line names the winner.
fn ending_word(game: &GameRecord, board: &dyn Game) -> &'static str {
    let Some(outcome) = &game.outcome else {
        return "中断";
    };
    let has_mover_lost = outcome.verdict.winner() == Some(!board.turn());
    match (outcome.cause, outcome.verdict) {
        (_, Verdict::Cancelled) => "中断",
        (Cause::Rules(Reason::Sennichite), _) => "千日手",
        (_, Verdict::Draw) => "持将棋",
        (Cause::Rules(Reason::Checkmate | Reason::NoMove), _) => "詰み",
        (Cause::Rules(Reason::Impasse), _) => "入玉勝ち",
        (Cause::Rules(_), _) if has_mover_lost => "反則負け",
        (Cause::Rules(_), _) => "反則勝ち",
        (Cause::Club(ClubCause::Timeout), _) if has_mover_lost => "切れ負け",
        _ if has_mover_lost => "投了",
        _ => "中断",
    }
}
