//! Rule files, and mistakes shown under their lines.

use std::borrow::Cow;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

use super::Written;
use super::syntax::{self, Mistake};

/// The text of one or more rules.
#[derive(Clone, Debug)]
pub struct RuleFile {
    /// What messages call the file.
    pub name: Cow<'static, str>,
    /// YAML.
    pub text: Cow<'static, str>,
}

impl RuleFile {
    /// A rule file that messages call `name`.
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self { name: name.into().into(), text: text.into().into() }
    }

    /// A mistake at a path such as `signatures/0/regex` in one of the file's rules.
    pub(crate) fn mistake_at(&self, rule: &Written, path: &str, message: impl Into<String>) -> Mistake {
        let parse = || Some(syntax::read(&self.text).0.into_iter().find(|(_, spec)| spec.id == rule.spec.id)?.0);
        let tree = rule.tree.get_or_init(parse);
        Mistake::new(tree.as_ref().map_or(0..0, |tree| tree.span_at(path)), message)
    }

    /// Shows `mistake` with its line and a caret.
    pub(crate) fn render(&self, level: Level<'static>, mistake: &Mistake) -> String {
        let start = self.text.floor_char_boundary(mistake.span.start);
        let line_end = self.text[start..].find(['\r', '\n']).map_or(self.text.len(), |length| start + length);
        let end = self.text.floor_char_boundary(mistake.span.end.clamp(start, line_end));
        // Given the whole file, the renderer would walk it again for each mistake.
        let line_start = self.text[..start].rfind('\n').map_or(0, |at| at + 1);
        let number = memchr::memchr_iter(b'\n', &self.text.as_bytes()[..line_start]).count() + 1;
        let caret = AnnotationKind::Primary.span(start - line_start..end - line_start).label(mistake.help.as_deref());
        let line = Snippet::source(&self.text[line_start..line_end]).line_start(number);
        let snippet = line.path(&*self.name).annotation(caret);
        Renderer::plain().term_width(160).render(&[level.primary_title(&mistake.message).element(snippet)])
    }
}
