//! Changes the values in a settings file, and leaves its comments, order and spacing as they were typed.

use powderkeg_session::settings::Settings;
use toml_edit::{DocumentMut, Item, Table, TableLike};

use super::write;

pub fn text(typed: &str, settings: &Settings) -> String {
    let fresh = write::text(settings);
    let Ok(mut document) = typed.parse::<DocumentMut>() else {
        // The reader takes a heading that comes twice, which TOML does not.
        let comments = typed.lines().filter_map(|line| Some(format!("{}\n", &line[line.find('#')?..])));
        return fresh + "\n" + &comments.collect::<String>();
    };
    let [wanted, mut usual] =
        [fresh, write::text(&Settings::default())].map(|it| it.parse::<DocumentMut>().expect("it is TOML"));
    // A file with no version is read as version 1.
    usual.remove("version");
    update(document.as_table_mut(), wanted.as_table(), usual.as_table());
    document.to_string()
}

/// What the file leaves out stays out while it has its usual value.
fn update(typed: &mut dyn TableLike, wanted: &dyn TableLike, usual: &dyn TableLike) {
    for (name, item) in wanted.iter() {
        let is_same_in = |other: &dyn TableLike| other.get(name).is_some_and(|other| is_same(item, other));
        if if typed.contains_key(name) { is_same_in(typed) } else { is_same_in(usual) } {
            continue;
        }
        match (item.as_table_like().zip(usual.get(name).and_then(Item::as_table_like)), typed.get_mut(name)) {
            (Some((wanted, usual)), own) => {
                if own.is_none() {
                    let mut table = Table::new();
                    table.set_implicit(true);
                    typed.insert(name, Item::Table(table));
                }
                if let Some(own) = typed.get_mut(name).and_then(Item::as_table_like_mut) {
                    update(own, wanted, usual);
                }
            }
            (None, Some(Item::Value(own))) => {
                let decor = own.decor().clone();
                own.clone_from(item.as_value().expect("what is no table is a value"));
                *own.decor_mut() = decor;
            }
            (None, _) => _ = typed.insert(name, item.clone()),
        }
    }
}

fn is_same(one: &Item, other: &Item) -> bool {
    match one.as_table_like().zip(other.as_table_like()) {
        Some((one, other)) => one.iter().all(|(name, item)| other.get(name).is_some_and(|other| is_same(item, other))),
        None => {
            (one.as_str(), one.as_integer(), one.as_bool()) == (other.as_str(), other.as_integer(), other.as_bool())
        }
    }
}
