//! Declaring a text: its key, and the variables that it gets.

use super::words::Words;
use crate::view::text::Text;

/// A value that has a text in every language. `declare_texts!` implements this.
pub trait Localize {
    /// Every text that a value of this type can have.
    #[cfg(test)]
    const DECLARATIONS: &'static [Declaration];

    fn localize(&self, words: Words) -> Text;
}

#[cfg(test)]
pub struct Declaration {
    pub key: &'static str,
    pub variables: &'static [&'static str],
}

impl<T: Localize> Localize for &T {
    #[cfg(test)]
    const DECLARATIONS: &'static [Declaration] = T::DECLARATIONS;

    fn localize(&self, words: Words) -> Text {
        T::localize(self, words)
    }
}

impl Words {
    pub fn text(self, value: impl Localize) -> Text {
        value.localize(self)
    }

    /// A text with no markup, for a button or a picture.
    pub fn label(self, value: impl Localize) -> String {
        self.text(value).bare()
    }
}

/// Gives each variant of an enum a text, whose variables are the variant's fields.
///
/// A variant that needs more than that gets an ordinary match arm under `otherwise`. It all becomes
/// one `match`, so a variant or a field that is left out does not compile.
macro_rules! declare_texts {
    (
        $type:ty {
            $($variant:ident $({ $($field:ident),* })? => $key:literal,)*
        }
        $(otherwise |$words:ident| {
            $($pattern:pat => $text:expr,)*
        })?
    ) => {
        impl super::declaration::Localize for $type {
            #[cfg(test)]
            const DECLARATIONS: &'static [super::declaration::Declaration] = &[$(
                super::declaration::Declaration {
                    key: $key,
                    variables: &[$($(stringify!($field)),*)?],
                },
            )*];

            fn localize(&self, words: super::words::Words) -> $crate::view::text::Text {
                $(let $words = words;)?
                match self {
                    $(Self::$variant $({ $($field),* })? => {
                        let variables = vec![$($((
                            stringify!($field),
                            super::variables::ToVariable::to_variable($field, words),
                        )),*)?];
                        words.format($key, variables)
                    })*
                    $($($pattern => $text,)*)?
                }
            }
        }
    };
}

pub(super) use declare_texts;
