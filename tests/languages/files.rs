//! The language files agree with the code, with the English and with the fonts.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use intl_pluralrules::{PluralRuleType, PluralRules};
use powderkeg_session::ui::Font;
use powderkeg_words::{Language, Text};

use crate::{families, report, source, translations};

const ALL_PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// What a line of a file is made of.
#[derive(Debug, Default)]
struct Line {
    /// The arguments that it shows.
    shown: BTreeSet<String>,
    /// The arguments that choose between its forms.
    choosing: BTreeSet<String>,
    /// The names of the forms, for each choice.
    forms: Vec<BTreeSet<String>>,
    letters: BTreeSet<char>,
}

impl Line {
    fn arguments(&self) -> BTreeSet<String> {
        &self.shown | &self.choosing
    }

    fn add(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.letters.extend(value.chars()),
                PatternElement::Placeable { expression: Expression::Inline(inline) } => match inline {
                    InlineExpression::VariableReference { id } => _ = self.shown.insert(id.name.to_owned()),
                    InlineExpression::StringLiteral { value } => self.letters.extend(value.chars()),
                    other => _ = self.shown.insert(format!("{other:?}")),
                },
                PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                    self.choosing.insert(match selector {
                        InlineExpression::VariableReference { id } => id.name.to_owned(),
                        other => format!("{other:?}"),
                    });
                    let named = variants.iter().filter_map(|variant| match variant.key {
                        VariantKey::Identifier { name } => Some(name.to_owned()),
                        VariantKey::NumberLiteral { .. } => None,
                    });
                    self.forms.push(named.collect());
                    variants.iter().for_each(|variant| self.add(&variant.value));
                }
            }
        }
    }
}

fn text_of(language: Language) -> String {
    fs::read_to_string(source::root().join(format!("sim/words/languages/{}.ftl", language.tag()))).unwrap()
}

/// A file's lines by their ids, and what is wrong with its form.
fn read(text: &str) -> (BTreeMap<String, Line>, Vec<String>) {
    let resource = fluent_syntax::parser::parse(text).unwrap_or_else(|(resource, _)| resource);
    let (mut lines, mut faults) = (BTreeMap::new(), Vec::new());
    for entry in resource.body {
        match entry {
            Entry::Message(message) if message.attributes.is_empty() => {
                let mut line = Line::default();
                message.value.iter().for_each(|pattern| line.add(pattern));
                if lines.insert(message.id.name.to_owned(), line).is_some() {
                    faults.push(format!("{} is there twice", message.id.name));
                }
            }
            Entry::Comment(_) | Entry::GroupComment(_) | Entry::ResourceComment(_) => {}
            other => faults.push(format!("this is not a plain line: {other:?}")),
        }
    }
    (lines, faults)
}

/// The plural forms that whole numbers have in a language.
fn plural_forms(tag: &str) -> BTreeSet<String> {
    let language: unic_langid::LanguageIdentifier = tag.split('-').next().unwrap().parse().unwrap();
    let rules = PluralRules::create(language, PluralRuleType::CARDINAL).unwrap();
    (0..200_usize).map(|count| format!("{:?}", rules.select(count).unwrap()).to_lowercase()).collect()
}

/// What is wrong with a language's file, beside the English one.
fn faults_of(tag: &str, text: &str, english: &str) -> Vec<String> {
    let ((lines, mut faults), english, plurals) = (read(text), read(english).0, plural_forms(tag));
    faults.extend(english.keys().filter(|id| !lines.contains_key(*id)).map(|id| format!("{id} is missing")));
    for (id, line) in &lines {
        let Some(original) = english.get(id) else {
            faults.push(format!("{id} is not in the English"));
            continue;
        };
        // A language without plurals has no use for a count that only chooses a form.
        if !line.arguments().is_subset(&original.arguments()) || !original.shown.is_subset(&line.shown) {
            faults.push(format!("{id} has the arguments {:?}, not {:?}", line.arguments(), original.arguments()));
        }
        // A choice that is not by a count has the same cases in every language.
        let is_by_word = |forms: &&BTreeSet<String>| forms.iter().any(|form| !ALL_PLURALS.contains(&&**form));
        let [cases, wanted] = [line, original].map(|it| it.forms.iter().filter(is_by_word).collect::<BTreeSet<_>>());
        if cases != wanted {
            faults.push(format!("{id} has the cases {cases:?}, not {wanted:?}"));
        }
        for forms in line.forms.iter().filter(|forms| forms.len() > 1 && !is_by_word(forms)) {
            let has_other = usize::from(forms.contains("other"));
            if (&plurals - forms).len() > has_other || (forms - &plurals).iter().any(|form| form != "other") {
                faults.push(format!("{id} has the forms {forms:?}, not {plurals:?}"));
            }
        }
        let unknown = line.letters.iter().filter(|&&letter| letter != '\n' && !Font::has(letter));
        faults.extend(unknown.map(|letter| format!("{id} has {letter:?}, which no font has")));
    }
    faults
}

#[test]
fn each_file_has_the_english_lines_with_their_arguments_in_letters_that_can_be_drawn() {
    let english = text_of(Language::ENGLISH);
    let faults = [Language::ENGLISH].into_iter().chain(translations()).flat_map(|language| {
        let faults = faults_of(language.tag(), &text_of(language), &english);
        faults.into_iter().map(move |fault| format!("{language:?}: {fault}"))
    });
    report(faults);
}

#[test]
fn each_kind_of_fault_in_a_file_is_found() {
    let english = "hello = Hello, { $name }\nwins = { $n ->\n [one] A win\n *[other] Wins\n }\n";
    let wins = "wins = Победы\n";
    assert_eq!(faults_of("ru", &format!("hello = Привет, {{ $name }}\n{wins}"), english), [""; 0]);
    for (hello, wins, found) in [
        ("", wins, "hello is missing"),
        ("hello = { $name }\nbye = Пока", wins, "bye is not in the English"),
        ("hello = { $name }\nhello = { $name }", wins, "hello is there twice"),
        ("hello = Привет", wins, "hello has the arguments"),
        ("hello = { $name } { $who }", wins, "hello has the arguments"),
        ("hello = { $name } \u{10fffd}", wins, "which no font has"),
        ("hello = { $name }\nПока", wins, "not a plain line"),
        ("hello = { $name }", "wins = { $n ->\n [one] а\n *[other] б\n }", "wins has the forms"),
    ] {
        let faults = faults_of("ru", &format!("{hello}\n{wins}\n"), english);
        assert!(faults.len() == 1 && faults[0].contains(found), "{found}: {faults:?}");
    }
}

#[test]
fn the_code_names_each_english_line_with_its_arguments_and_no_other_line() {
    let english = read(&text_of(Language::ENGLISH)).0;
    let mut uses = source::uses();
    let mut faults = Vec::new();
    for text in families::lines() {
        match text {
            Text::Line(id, arguments) => uses.push(source::Use {
                id: id.into(),
                arguments: Some(arguments.into_iter().map(|(name, _)| name.into()).collect()),
                place: "a family".to_owned(),
            }),
            other => faults.push(format!("shipped data says \"{other}\", and no line says the same")),
        }
    }
    for source::Use { id, arguments, place } in &uses {
        match english.get(id).map(Line::arguments) {
            None => faults.push(format!("{place} names {id}, which the English lacks")),
            Some(wanted) if arguments.as_ref().is_some_and(|given| *given != wanted) => {
                faults.push(format!("{place} gives {id} the arguments {arguments:?}, not {wanted:?}"));
            }
            Some(_) => {}
        }
    }
    // The list of languages takes that one from each file.
    let used: BTreeSet<&str> = uses.iter().map(|it| &*it.id).chain(["language-name"]).collect();
    faults.extend(english.keys().filter(|id| !used.contains(id.as_str())).map(|id| format!("{id} is not used")));
    report(faults);
}
