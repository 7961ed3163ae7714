//! `report.html`: one page that needs no other file. The templates escape all that a script has brought.

use base64::prelude::{BASE64_STANDARD, Engine};
use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::{CheckCounts, Entry, ScriptReport, printable};
use crate::script::{Check, Verdict};

/// How much of a value is shown, in characters. A whole map's tiles fit.
const LONGEST_VALUE: usize = 5000;

pub(crate) fn html(scripts: &[ScriptReport]) -> String {
    let has_passed = scripts.iter().all(ScriptReport::has_passed);
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'";
                title { (word(has_passed)) ": Powderkeg evidence" }
                style { (PreEscaped(include_str!("report.css"))) }
            }
            body {
                header {
                    h1 { (badge(has_passed)) " Powderkeg evidence" }
                    p { (CheckCounts::of_all(scripts)) @if scripts.len() > 1 { ", in " (scripts.len()) " scripts" } "." }
                    @if scripts.len() > 1 { (contents(scripts)) }
                }
                @for (number, script) in (1..).zip(scripts) { (section(number, script)) }
            }
        }
    };
    page.into_string()
}

fn word(has_passed: bool) -> &'static str {
    if has_passed { "Passed" } else { "Failed" }
}

fn badge(has_passed: bool) -> Markup {
    html! { span.badge.passed[has_passed].failed[!has_passed] { (word(has_passed)) } }
}

fn contents(scripts: &[ScriptReport]) -> Markup {
    html! {
        table {
            @for (number, script) in (1..).zip(scripts) {
                tr {
                    td { (badge(script.has_passed())) }
                    td { a href={ "#script-" (number) } { (printable(&script.name)) } }
                    td { (CheckCounts::of(&script.entries)) }
                }
            }
        }
    }
}

fn section(number: usize, script: &ScriptReport) -> Markup {
    let has_checks = script.entries.iter().any(|entry| entry.check().is_some());
    html! {
        section id={ "script-" (number) } {
            h2 { (badge(script.has_passed())) " " (printable(&script.name)) }
            @if !script.about.is_empty() { p { (printable(&script.about)) } }
            @if let Some(error) = &script.error { p.error { (printable(error)) } }
            @if has_checks {
                h3 { "Checks" }
                table.checks {
                    tr.heading { th { "Line" } th { "Check" } th { "Wanted" } th { "Found" } th { "Frame" } th { "Result" } }
                    @for entry in &script.entries {
                        @if let Entry::Check(check, picture) = entry { (check_rows(check, picture.as_deref())) }
                    }
                }
            }
            @if let Some(outcome) = &script.outcome {
                h3 { "Shots" }
                div.shots {
                    @for entry in &script.entries {
                        @if let Entry::Shot { name, frame, picture } = entry {
                            (figure(&format!("{name}, frame {frame}"), picture.as_deref()))
                        }
                    }
                }
                h3 { "Outcome" }
                dl { @for (field, value) in outcome.repeatable_fields() { div { dt { (field) } dd { (value) } } } }
            }
        }
    }
}

fn check_rows(check: &Check, picture: Option<&[u8]>) -> Markup {
    let result = match check.verdict {
        Verdict::Passed => "passed",
        Verdict::Failed(_) => "failed",
        Verdict::Skipped => "skipped",
    };
    html! {
        tr class=(result) {
            td data-label="Line" { (check.line) }
            td { code { (shortened(&check.command)) } }
            @if check.verdict == Verdict::Skipped {
                td colspan="3" {}
            } @else {
                td data-label="Wanted" { code { (shortened(&check.wanted)) } }
                td data-label="Found" { code { (shortened(&check.found)) } }
                td data-label="Frame" { (check.frame) }
            }
            td.result { (result) }
        }
        @if picture.is_some() {
            tr.failed.picture { td {} td colspan="5" { (figure(&format!("When line {} failed", check.line), picture)) } }
        }
    }
}

fn figure(caption: &str, picture: Option<&[u8]>) -> Markup {
    let caption = printable(caption);
    html! {
        // With the focus, a click shows the picture at its full size.
        figure tabindex="0" {
            @if let Some(picture) = picture {
                img alt=(caption) src={ "data:image/png;base64," (BASE64_STANDARD.encode(picture)) };
            }
            figcaption { (caption) @if picture.is_none() { " (only in the folder)" } }
        }
    }
}

fn shortened(text: &str) -> String {
    match text.char_indices().nth(LONGEST_VALUE) {
        Some((end, _)) => printable(&text[..end]) + "…",
        None => printable(text),
    }
}
