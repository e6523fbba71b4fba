//! The locale files, compiled in and parsed once.

use std::sync::LazyLock;

use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;
use strum::VariantArray;

use crate::model::Language;

pub type Bundle = FluentBundle<FluentResource>;

macro_rules! locale_files {
    ($code:literal) => {
        locale_files!(
            $code: "commands", "chess", "club", "draughts", "games", "ladders", "learning", "lessons",
                "lobby", "pieces", "play", "refusals", "relatives", "tournaments", "votes"
        )
    };
    ($code:literal: $($name:literal),*) => {
        &[$(include_str!(concat!("../../../assets/locales/", $code, "/", $name, ".ftl"))),*]
    };
}

/// The contents of a language's files.
pub fn files(language: Language) -> &'static [&'static str] {
    match language {
        Language::English => locale_files!("en"),
        Language::Polish => locale_files!("pl"),
    }
}

pub fn bundle(language: Language) -> &'static Bundle {
    static BUNDLES: LazyLock<Vec<Bundle>> =
        LazyLock::new(|| Language::VARIANTS.iter().copied().map(parse).collect());
    &BUNDLES[language as usize]
}

fn parse(language: Language) -> Bundle {
    let locale = language.code().parse().expect("a language's code is valid");
    let mut bundle = Bundle::new_concurrent(vec![locale]);
    bundle.set_use_isolating(false);
    for &file in files(language) {
        let resource = FluentResource::try_new(file.to_owned())
            .map_err(|(_, errors)| errors)
            .expect("the locale files parse");
        bundle
            .add_resource(resource)
            .expect("no text is given twice");
    }
    bundle
}
