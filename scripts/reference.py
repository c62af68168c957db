"""Write what Python's tokenizers and transformers make of fixed texts, for the Go tests.

python scripts/reference.py sentence-transformers/all-MiniLM-L6-v2 --out /tmp/reference
ETHOS_REFERENCE=/tmp/reference go test -run Reference ./internal/nn/...
"""

import argparse
import json
import random
from itertools import accumulate
from pathlib import Path

import torch
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer
from transformers import AutoConfig, AutoModel, AutoModelForSequenceClassification, logging

FILES = ("config.json", "tokenizer.json", "model.safetensors")

AWKWARD = (
    "",
    " ",
    "   ",
    "We shouldn't ban it; they're sure I'd say WE'LL, 'tis John's.",
    "“It’s not — repeat, not – ‘free’…” «dit-il» „so“",
    "Beyoncé, Dvořák, Łódź, Straße, Ærø, São Tomé, Nguyễn, naïve café",
    "cafe\u0301 n\u0303o a\u0323\u0308b \u0301alone Z\u0351\u036b\u0343a\u0310lgo",
    "İstanbul ıI ǅ ẞ ΟΔΥΣΣΕΥΣ ὀδός \u037e \u212b \u212a \u2260 \u1fef",
    "Ядерная энергия — это всё, ЙЁ",
    "死刑は廃止すべきだ。カタカナ、ｶﾀｶﾅ、がぎ",
    "核能abc是安全的，\U00020000\U0002b820\uf900\U0002f800!",
    "한국어 사형 \u1112\u1161\u11ab",
    "عقوبة الإعدام، مُحَمَّد ١٢٣",
    "\u202bעוֹנֶשׁ מָוֶת\u202c \u200fx\u200e",
    "मृत्युदंड क़ानून தமிழ் การประหารชีวิต",
    "👍 👍🏽 👨\u200d👩\u200d👧 🇺🇸 ❤\ufe0f 1\ufe0f\u20e3 no🔥way",
    "a\u00a0b\u2003c\u3000d\u2028e\u2029f\u202fg\u1680h\u0085i",
    "tab\there\r\nline\n\n\nend \n x\x0b\x0cy",
    "  two  three   four    ",
    "zero\u200bwidth soft\u00adhyphen \ufeffbom \u2060joined\u180ex",
    "nul\x00bell\x07del\x7f\x1c\x1f\x9f \ufffd \ue000 \u0378",
    "$5.99 + 3^2 = 14% <= |x| ~ `y` €7 £8 ©® 45° 1,000,000",
    "½ x² Ⅷ ① ﬁnal ＦＵＬＬ 𝐛𝐨𝐥𝐝 ™",
    "https://example.org/a_b?c=1&d=%20#e @user #GunControl",
    "[SEP] [CLS] [MASK] [UNK] </s> <s> <mask> <pad> ##ing Ġthe",
    "antidisestablishmentarianism pneumonoultramicroscopicsilicovolcanoconiosis",
    "a" * 100 + " " + "b" * 101 + " " + "é" * 100,
    "!!!???... ---- ''s 's' ''' ¿qué? ¡sí!",
)

PAIRS = (
    ("We should abolish the death penalty.", "Executions kill innocent people and deter nobody."),
    ("We should abolish the death penalty.", "Some crimes deserve death."),
    ("Nuclear power is safe.", "The committee met on Tuesday."),
    ("Yes", "No"),
    ("Beyoncé’s café is “free”", "死刑は廃止 👍🏽 — Dvořák disagreed."),
    ("Taxes should rise.", "The senator, who had long opposed the bill, voted for it in 2019. " * 12),
    ("The bill passed. " + "Members spoke about roads, schools and the price of bread. " * 36, "It failed."),
)


def texts() -> list[str]:
    """Give the awkward texts, and a fixed set of splices that put their parts side by side."""
    rng = random.Random(1)

    def part() -> str:
        text = rng.choice(AWKWARD)
        start = rng.randrange(len(text) + 1)
        return text[start : start + rng.randint(1, 16)] + rng.choice(("", "", " ", "  ", "\n", "'"))

    return [*AWKWARD, *("".join(part() for _ in range(rng.randint(2, 8))) for _ in range(300 - len(AWKWARD)))]


def locate(model: str) -> Path:
    """Give the folder of a model, downloading it if it is a name."""
    if Path(model).is_dir():
        return Path(model).resolve()
    paths = [Path(hf_hub_download(model, file)) for file in FILES]
    return paths[0].parent


def load_tokenizer(folder: Path) -> Tokenizer:
    """Load a tokenizer that, like ours, neither pads nor cuts, and reads "[SEP]" as plain text."""
    description = json.loads((folder / "tokenizer.json").read_text(encoding="utf-8"))
    if description["model"].get("type") == "Unigram":
        # Special tokens are ordinary pieces here. No word holds a space, so with one they never match.
        special = {token["content"] for token in description["added_tokens"]}
        for entry in description["model"]["vocab"]:
            if entry[0] in special:
                entry[0] += " "
    tokenizer: Tokenizer = Tokenizer.from_str(json.dumps(description))
    tokenizer.no_padding()
    tokenizer.no_truncation()
    tokenizer.encode_special_tokens = True
    return tokenizer


def tokenize(tokenizer: Tokenizer, text: str) -> dict[str, object]:
    """Give a text's ids, and its offsets in bytes where Python counts characters."""
    encoding = tokenizer.encode(text, add_special_tokens=False)
    byte_at = [0, *accumulate(len(char.encode()) for char in text)]
    offsets = [(byte_at[start], byte_at[end]) for start, end in encoding.offsets]
    return {"text": text, "ids": encoding.ids, "offsets": offsets}


def run_pairs(folder: Path, tokenizer: Tokenizer) -> list[dict[str, object]]:
    """Give each pair's input, its first and last hidden state, and logits if there is a head."""
    config = AutoConfig.from_pretrained(folder)
    has_head = any(name.endswith("ForSequenceClassification") for name in config.architectures or ())
    loader = AutoModelForSequenceClassification if has_head else AutoModel
    model = loader.from_pretrained(folder, dtype=torch.float32).eval()
    results = []
    for a, b in PAIRS:
        encoding = tokenizer.encode(a, b)
        inputs = {"input_ids": torch.tensor([encoding.ids])}
        if getattr(config, "type_vocab_size", 0) > 1:
            inputs["token_type_ids"] = torch.tensor([encoding.type_ids])
        with torch.inference_mode():
            output = model(**inputs, output_hidden_states=True)
        hidden = output.hidden_states[-1][0]
        result: dict[str, object] = {
            "a": a,
            "b": b,
            "ids": encoding.ids,
            "types": encoding.type_ids,
            "first": hidden[0].tolist(),
            "last": hidden[-1].tolist(),
            "logits": output.logits[0].tolist() if has_head else None,
        }
        results.append(result)
    return results


def main() -> None:
    """Write one JSON file for each model."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("models", nargs="+", metavar="MODEL", help="a Hugging Face name or a folder")
    parser.add_argument("--out", type=Path, required=True, help="the folder to write to")
    args = parser.parse_args()
    logging.set_verbosity_error()
    logging.disable_progress_bar()
    args.out.mkdir(parents=True, exist_ok=True)
    for model in args.models:
        folder = locate(model)
        tokenizer = load_tokenizer(folder)
        reference = {
            "model": model,
            "dir": str(folder),
            "texts": [tokenize(tokenizer, text) for text in texts()],
            "pairs": run_pairs(folder, tokenizer),
        }
        path = args.out / (model.strip("./").replace("/", "--") + ".json")
        path.write_text(json.dumps(reference), encoding="utf-8")
        print(path)


if __name__ == "__main__":
    main()
