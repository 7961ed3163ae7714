//! `junit.xml`: a suite for each script, and a case for each check.

use std::io;

use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesText, Event};
use quick_xml::writer::ElementWriter;

use super::{CheckCounts, Entry, ScriptReport, printable};
use crate::script::{Check, Verdict};

type Xml = Writer<Vec<u8>>;

pub(crate) fn junit(scripts: &[ScriptReport]) -> io::Result<Vec<u8>> {
    let mut xml = Writer::new_with_indent(Vec::new(), ' ', 2);
    xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    with_counts(xml.create_element("testsuites"), "powderkeg evidence", scripts)
        .write_inner_content(|xml| scripts.iter().try_for_each(|script| suite(xml, script)))?;
    xml.get_mut().push(b'\n');
    Ok(xml.into_inner())
}

fn suite(xml: &mut Xml, script: &ScriptReport) -> io::Result<()> {
    let element = with_counts(xml.create_element("testsuite"), &script.name, std::slice::from_ref(script));
    let cases = |xml: &mut Xml| {
        script.entries.iter().filter_map(Entry::check).try_for_each(|check| case(xml, &script.name, check))?;
        let Some(error) = &script.error else { return Ok(()) };
        let element = with_text(xml.create_element("testcase"), [("name", "the run"), ("classname", &script.name)]);
        element.write_inner_content(|xml| problem(xml, "error", error, error)).map(drop)
    };
    element.write_inner_content(cases).map(drop)
}

fn case(xml: &mut Xml, script: &str, check: &Check) -> io::Result<()> {
    let Check { line, command, wanted, found, verdict, .. } = check;
    let (name, line) = (format!("line {line}: {command}"), line.to_string());
    let attributes = [("name", &*name), ("classname", script), ("file", script), ("line", &line)];
    let element = with_text(xml.create_element("testcase"), attributes);
    match verdict {
        Verdict::Passed => element.write_empty(),
        Verdict::Skipped => element.write_inner_content(|xml| xml.create_element("skipped").write_empty().map(drop)),
        Verdict::Failed(why) => element.write_inner_content(|xml| {
            problem(xml, "failure", why, &format!("{script}:{line}: {command}\nwanted {wanted}\nfound {found}"))
        }),
    }
    .map(drop)
}

fn problem(xml: &mut Xml, kind: &str, message: &str, text: &str) -> io::Result<()> {
    let element = with_text(xml.create_element(kind), [("message", message)]);
    element.write_text_content(BytesText::new(&printable(text))).map(drop)
}

fn with_counts<'a>(
    element: ElementWriter<'a, Vec<u8>>,
    name: &str,
    scripts: &[ScriptReport],
) -> ElementWriter<'a, Vec<u8>> {
    let CheckCounts { passed, failed, skipped } = CheckCounts::of_all(scripts);
    let errors = scripts.iter().filter(|script| script.error.is_some()).count();
    let [tests, failures, errors, skipped] =
        [passed + failed + skipped + errors, failed, errors, skipped].map(|count| count.to_string());
    let attributes =
        [("name", name), ("tests", &tests), ("failures", &failures), ("errors", &errors), ("skipped", &skipped)];
    with_text(element, attributes)
}

fn with_text<'a, const N: usize>(
    element: ElementWriter<'a, Vec<u8>>,
    attributes: [(&str, &str); N],
) -> ElementWriter<'a, Vec<u8>> {
    attributes.into_iter().fold(element, |element, (name, text)| element.with_attribute((name, &*printable(text))))
}
