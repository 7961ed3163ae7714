//! Lines in a form that a page's script can fill in, with no Fluent parser of its own.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use fluent_syntax::parser::parse_runtime;
use fluent_syntax::unicode::unescape_unicode_to_string;
use serde::Serialize;

use crate::Language;

pub type Template = Vec<Part>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Part {
    Words(String),
    Argument {
        argument: String,
    },
    /// The argument chooses a form, by its value or else by its plural category.
    Choice {
        argument: String,
        forms: BTreeMap<String, Template>,
        otherwise: Template,
    },
}

/// English has every line.
static IDS: LazyLock<Vec<String>> = LazyLock::new(|| {
    let source = Language::ENGLISH.source().unwrap_or_default();
    let file = parse_runtime(source).unwrap_or_else(|(sound_lines, _)| sound_lines);
    let id = |entry: &Entry<&str>| if let Entry::Message(line) = entry { Some(line.id.name.to_owned()) } else { None };
    file.body.iter().filter_map(id).collect()
});

impl Language {
    /// The wanted lines, by their ids. One that the language lacks is in English.
    pub fn templates(self, is_wanted: impl Fn(&str) -> bool) -> BTreeMap<&'static str, Template> {
        let line = |id: &'static str| {
            let pattern = [self, Language::ENGLISH].into_iter().find_map(|it| it.bundle()?.get_message(id)?.value())?;
            Some((id, self.template(pattern)))
        };
        IDS.iter().map(String::as_str).filter(|id| is_wanted(id)).filter_map(line).collect()
    }

    fn template(self, pattern: &Pattern<&str>) -> Template {
        let part = |element: &PatternElement<&str>| match element {
            PatternElement::TextElement { value } => Some(Part::Words((*value).to_owned())),
            PatternElement::Placeable { expression } => self.part(expression),
        };
        pattern.elements.iter().filter_map(part).collect()
    }

    /// None for what the language files do not use, such as Fluent's terms and functions.
    fn part(self, expression: &Expression<&str>) -> Option<Part> {
        Some(match expression {
            Expression::Inline(InlineExpression::VariableReference { id }) => {
                Part::Argument { argument: id.name.to_owned() }
            }
            Expression::Inline(InlineExpression::StringLiteral { value }) => {
                Part::Words(unescape_unicode_to_string(value).into())
            }
            Expression::Inline(InlineExpression::MessageReference { id, .. }) => Part::Words(self.format(id.name, &[])),
            Expression::Select { selector: InlineExpression::VariableReference { id }, variants } => {
                let mut forms = BTreeMap::new();
                for variant in variants {
                    let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) = variant.key;
                    forms.insert(key.to_owned(), self.template(&variant.value));
                }
                let otherwise = self.template(&variants.iter().find(|variant| variant.default)?.value);
                Part::Choice { argument: id.name.to_owned(), forms, otherwise }
            }
            _ => return None,
        })
    }
}
