package adapt

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf16"
)

// worth ranks the sentences of a description by how much they help the model to choose the document.
type worth int

const (
	illustration worth = iota
	detail
	sampleTrigger
	opening
	trigger
)

// shortestOpening is the minimum length of an opening sentence that still says what a document does.
const shortestOpening = 80

var (
	// sampleDialogue also takes the label before it, and line breaks that a plain YAML value left as \n.
	sampleDialogue = regexp.MustCompile(`(?is)(?:examples?:|\\n|\s)*<example>.*?(?:</example>|$)(?:\\n)*`)
	exampleList    = regexp.MustCompile(`(?s)(?:^|\s)Examples?:.*`)
	sentenceEnd    = regexp.MustCompile(`[.!?]["')]? +\p{Lu}|[。！？]`)
	illustrates    = regexp.MustCompile(`(?i)^(?:for example|for instance|e\.g\.|examples?\b|see |例如|示例)`)
	samplesTrigger = regexp.MustCompile(`(?i)^(?:typical|example|common) triggers`)
	speaksOfUse    = regexp.MustCompile(`(?i)^when|\b(?:used?|invoked?|load|trigger\w*|proactively)\b|触发|使用|适用|用于`)
	triggers       = regexp.MustCompile(`(?i)\b(?:when(?:ever)?|trigger\w*|proactively|should be (?:used|invoked)|not for|use (?:it |this )?(?:for|if|after|before|only)|(?:do not|don't|never) use)\b|触发|使用|适用|用于`)
)

type sentence struct {
	text  string
	worth worth
}

// shownLength measures a text's length as DSH's catalog does.
func shownLength(description string) int {
	return len(utf16.Encode([]rune(strings.Join(strings.Fields(description), " "))))
}

// fitDescription shortens a description that DSH would cut. Examples go first, then details, the last one first, and then
// the end of the opening sentence. Triggers always stay, so the result is still too long if they are.
func fitDescription(description string) string {
	if shownLength(description) <= descriptionLength {
		return description
	}
	text := strings.Join(strings.Fields(sampleDialogue.ReplaceAllString(description, " ")), " ")
	if text == "" {
		return description
	}
	kept := weigh(text)
	excess := shownLength(text) - descriptionLength
	for _, dropped := range []worth{illustration, detail, sampleTrigger} {
		for i := len(kept) - 1; i > 0 && excess > 0; i-- {
			if kept[i].worth == dropped {
				excess -= utf16Length(kept[i].text)
				kept[i].text = ""
			}
		}
	}
	if room := utf16Length(kept[0].text) - excess; excess > 0 && kept[0].worth == opening && room >= shortestOpening {
		kept[0].text = cutAtWord(kept[0].text, room-1) + "…"
	}
	var fitted strings.Builder
	for _, s := range kept {
		fitted.WriteString(s.text)
	}
	return fitted.String()
}

// weigh splits a text into sentences, and ranks them. Each keeps the space before it.
func weigh(text string) (sentences []sentence) {
	examples := len(text)
	if at := exampleList.FindStringIndex(text); at != nil {
		examples = at[0]
	}
	start := 0
	add := func(end int) {
		words := strings.TrimSpace(text[start:end])
		s := sentence{text[start:end], detail}
		switch {
		case start > 0 && samplesTrigger.MatchString(words):
			s.worth = sampleTrigger
		case start > 0 && illustrates.MatchString(words):
			s.worth = illustration
		case triggers.MatchString(words):
			s.worth = trigger
		case start == 0:
			s.worth = opening
		case start >= examples:
			s.worth = illustration
		}
		sentences, start = append(sentences, s), end
	}
	for _, at := range sentenceEnd.FindAllStringIndex(text, -1) {
		end := at[1]
		if space := strings.IndexByte(text[at[0]:end], ' '); space >= 0 {
			end = at[0] + space
		}
		if !slices.ContainsFunc([]string{"e.g.", "i.e.", "vs."}, func(short string) bool { return strings.HasSuffix(text[:end], short) }) {
			add(end)
		}
	}
	if start < len(text) {
		add(len(text))
	}
	// A "when" in the opening is in passing, if another sentence says when to use the document.
	if slices.ContainsFunc(sentences[1:], func(s sentence) bool { return s.worth == trigger }) && !speaksOfUse.MatchString(sentences[0].text) {
		sentences[0].worth = opening
	}
	return sentences
}

func utf16Length(text string) int { return len(utf16.Encode([]rune(text))) }

// cutAtWord returns a start of text of at most length units, which ends at a space if one is near.
func cutAtWord(text string, length int) string {
	for offset, r := range text {
		if length -= utf16.RuneLen(r); length >= 0 {
			continue
		}
		if space := strings.LastIndexByte(text[:offset], ' '); space > offset/2 {
			offset = space
		}
		return strings.TrimRight(text[:offset], ",;:")
	}
	return text
}
