//! What a language's files hold: each text, with the variables and the other texts that it uses.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey,
};
use fluent_syntax::parser;

use crate::model::Language;
use crate::view::locale::bundles;

type Name = &'static str;

pub struct Locale {
    pub language: Language,
    texts: BTreeMap<Name, References>,
}

/// What one text names between its braces.
#[derive(Default)]
struct References {
    variables: BTreeSet<Name>,
    texts: BTreeSet<Name>,
    selections: Vec<Selection>,
}

/// A place where a text chooses its words by a variable.
pub struct Selection {
    pub variable: Name,
    pub branches: Vec<Name>,
}

impl Locale {
    pub fn of(language: Language) -> Locale {
        let mut texts = BTreeMap::new();
        for &file in bundles::files(language) {
            for entry in parser::parse_runtime(file).unwrap().body {
                let Entry::Message(message) = entry else {
                    panic!("only plain texts are checked, and not {entry:?}");
                };
                let mut references = References::default();
                references.add_pattern(&message.value.expect("a text has a value"));
                texts.insert(message.id.name, references);
            }
        }
        let locale = Locale { language, texts };
        for part in locale.texts.values().flat_map(|text| &text.texts) {
            assert!(
                locale.has(part),
                "{language:?} refers to {part}, but lacks it"
            );
        }
        locale
    }

    pub fn has(&self, key: &str) -> bool {
        self.texts.contains_key(key)
    }

    pub fn keys(&self) -> impl Iterator<Item = Name> {
        self.texts.keys().copied()
    }

    /// A text's key, and those of all the texts that it is made of. Empty if there is no such text.
    pub fn with_parts(&self, key: &str) -> BTreeSet<Name> {
        let mut found = BTreeSet::new();
        let mut waiting = Vec::from_iter(self.texts.get_key_value(key).map(|(key, _)| *key));
        while let Some(key) = waiting.pop() {
            if found.insert(key) {
                waiting.extend(&self.texts[key].texts);
            }
        }
        found
    }

    /// The selections in a text itself, without those of its parts.
    pub fn selections(&self, key: &str) -> &[Selection] {
        &self.texts[key].selections
    }

    /// The variables that a text uses, itself or in its parts.
    pub fn variables(&self, key: &str) -> BTreeSet<Name> {
        let mut variables = BTreeSet::new();
        for part in self.with_parts(key) {
            variables.extend(&self.texts[part].variables);
        }
        variables
    }
}

impl References {
    fn add_pattern(&mut self, pattern: &Pattern<Name>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.add_expression(expression);
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<Name>) {
        match expression {
            Expression::Inline(inline) => self.add_inline(inline),
            Expression::Select { selector, variants } => {
                self.add_inline(selector);
                if let InlineExpression::VariableReference { id } = selector {
                    self.selections.push(Selection {
                        variable: id.name,
                        branches: variants.iter().map(branch_name).collect(),
                    });
                }
                for variant in variants {
                    self.add_pattern(&variant.value);
                }
            }
        }
    }

    fn add_inline(&mut self, inline: &InlineExpression<Name>) {
        match inline {
            InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
            InlineExpression::VariableReference { id } => {
                self.variables.insert(id.name);
            }
            InlineExpression::MessageReference {
                id,
                attribute: None,
            } => {
                self.texts.insert(id.name);
            }
            InlineExpression::Placeable { expression } => self.add_expression(expression),
            other => panic!("terms, attributes and functions are not checked: {other:?}"),
        }
    }
}

fn branch_name(variant: &Variant<Name>) -> Name {
    match variant.key {
        VariantKey::Identifier { name } => name,
        VariantKey::NumberLiteral { value } => value,
    }
}
