use super::*;

fn mistake(text: &str) -> String {
    Config::parse(text).unwrap_err()
}

/// In the example, a setting that is switched off has no space after its `#`.
fn switched_on(line: &str) -> &str {
    match line.strip_prefix('#') {
        Some(setting) if !setting.starts_with(' ') => setting,
        _ => line,
    }
}

#[test]
fn the_example_is_valid_with_every_line_switched_on() {
    let example = include_str!("../../config.example.toml");
    let lines: Vec<&str> = example.lines().map(switched_on).collect();
    let config = Config::parse(&lines.join("\n")).unwrap();
    assert_eq!(
        format!("{:?}", config.limits),
        format!("{:?}", Limits::default())
    );
    assert!(Config::parse(example).unwrap().discord.token.is_none());
}

#[test]
fn a_mistake_names_its_line_and_key() {
    assert_eq!(
        mistake("\n[limits]\ngames = 0"),
        "has a mistake on line 3 (`games`): expected a whole number above 0"
    );
    let misspelt = mistake("[discord]\ntokn = 'x'");
    assert!(misspelt.starts_with("has a mistake on line 2 (`tokn`): unknown key `tokn`"));
    let without_scheme = mistake("[discord]\napi_url = 'localhost:80'");
    assert!(without_scheme.ends_with("starts with https:// or http://"));
    assert!(mistake("[discord]\ntoken = “abc”").ends_with("in place of curly ones"));
}

#[test]
fn an_inviter_needs_a_domain() {
    let is_accepted = |entry: &str| {
        let text = format!("[matrix]\nuser = '@bot:synapse'\ninvited_by = ['{entry}']");
        let config = Config::parse(&text).unwrap();
        config.matrix.check_inviters().is_ok()
    };
    for entry in [
        "@ann:one.org",
        "ann:one.org",
        "one.org",
        "*:one.org",
        "localhost",
        "synapse",
    ] {
        assert!(is_accepted(entry), "{entry}");
    }
    for entry in ["ann", "@ann", "@ann.smith", "@ann:", ""] {
        assert!(!is_accepted(entry), "{entry}");
    }
}

#[test]
fn a_mistake_never_quotes_a_value() {
    for text in [
        "[discord]\ntoken = hunter2",
        "[discord]\nhunter2",
        "discord = 'hunter2'",
        "[limits]\ngames = 'hunter2'",
    ] {
        assert!(!mistake(text).contains("hunter2"), "{}", mistake(text));
    }
}
