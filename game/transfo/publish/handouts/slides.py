"""The slides: the lesson's class part, with each answer on the slide after its question."""

from collections.abc import Iterator

from transfo.course import Lesson, Step
from transfo.display.markup import Element
from transfo.language import Translator
from transfo.publish.handouts.export import Section
from transfo.publish.handouts.pieces import board, options, questions, sample_work, stills
from transfo.publish.lessons.student import bold, full_title, paragraphs, small_print, step_text
from transfo.publish.lessons.teacher import numbered_answers


def slides(t: Translator, lesson: Lesson) -> Iterator[Section]:
    yield Section([f"# {full_title(t, lesson)}", board(t, lesson)])
    for step in lesson.steps:
        if step.part != "home" and step.kind != "hand-in":
            yield from _slides_of(t, lesson, step)
    yield Section([f"## {full_title(t, lesson)}", small_print(t, lesson)])


def _slides_of(t: Translator, lesson: Lesson, step: Step) -> Iterator[Section]:
    title = f"## {step.heading(t)}"
    text = paragraphs(title, step_text(t, lesson, step))
    solutions = f"{title} · " + t("Answer key")
    match step.kind:
        case "check":
            yield Section([text, questions(t, step.items)])
            if step is lesson.steps_of("check")[-1]:
                yield Section([solutions, numbered_answers(t, step.items, mistakes=False)])
        case "exercises":
            yield Section([text, questions(t, step.items)])
            yield Section([solutions, numbered_answers(t, step.items, mistakes=False)])
        case "prediction":
            yield Section([text, bold(step.prompt), options(step.options)])
        case "written":
            rubric = "\n".join(f"{level}. {line}" for level, line in enumerate(step.rubric, 1))
            yield Section([text, paragraphs(step.prompt, bold(t("How your answer is judged")), rubric)])
        case "play":
            yield Section([text])
            yield Section(["## " + t("The starting position"), board(t, lesson)], "position")
        case "debrief":
            yield Section([text])
            for part in _apart(sample_work(lesson).or_sample().draw(step.id)):
                yield Section(["## " + t("A sample, to compare with your own"), *part])
        case "explorer":
            yield Section([text])
            for settings, drawing in stills(t, lesson, step):
                for part in _apart(drawing):
                    yield Section([title, settings, *part])
        case _:
            yield Section([text])


def _apart(drawing: Element) -> list[list[Element]]:
    """One slide for each chart or table of a stack. A sentence stays with the one before it."""
    parts: list[list[Element]] = []
    for child in drawing if "tf-stack" in drawing.get("class", "") else [drawing]:
        if child.tag == "details":
            continue
        if parts and (child.tag in ("p", "dl") or all(earlier.tag in ("p", "dl") for earlier in parts[-1])):
            parts[-1].append(child)
        else:
            parts.append([child])
    return parts
