"""Writes three tiny random encoders, each with the vectors that sentence-transformers gives for it."""

import json
import string
import tempfile
from pathlib import Path

import torch
import transformers
from sentence_transformers import SentenceTransformer, models
from tokenizers import Tokenizer, normalizers, pre_tokenizers, processors
from tokenizers.models import WordPiece

TEXTS = ["river", "Été", "a", "a phrase long enough to need the wider distance buckets"]
KEPT = {"config.json", "model.safetensors", "modules.json", "tokenizer.json"}


def tokenizer() -> transformers.PreTrainedTokenizerFast:
    letters = list(string.ascii_lowercase)
    pieces = ["[CLS]", "[PAD]", "[SEP]", "[UNK]", "riv", *letters, *(f"##{letter}" for letter in letters)]
    built = Tokenizer(WordPiece({piece: at for at, piece in enumerate(pieces)}, unk_token="[UNK]"))
    built.normalizer = normalizers.BertNormalizer()
    built.pre_tokenizer = pre_tokenizers.BertPreTokenizer()
    built.post_processor = processors.BertProcessing(("[SEP]", 2), ("[CLS]", 0))
    return transformers.PreTrainedTokenizerFast(tokenizer_object=built, pad_token="[PAD]")


def make(family: str, pooling: str, normalise: bool) -> None:
    shape = {"hidden_size": 8, "intermediate_size": 12, "num_hidden_layers": 2, "num_attention_heads": 2}
    config = transformers.AutoConfig.for_model(
        family, vocab_size=57, max_position_embeddings=64, pad_token_id=1, **shape
    )
    network = transformers.AutoModel.from_config(config)
    for parameter in network.parameters():
        torch.nn.init.normal_(parameter, std=0.6)
    folder = Path(__file__).parent / family
    with tempfile.TemporaryDirectory() as plain:
        network.save_pretrained(plain)
        tokenizer().save_pretrained(plain)
        modules = [models.Transformer(plain, max_seq_length=60), models.Pooling(8, pooling)]
        encoder = SentenceTransformer(modules=modules + [models.Normalize()] * normalise)
        encoder.save(str(folder))
        vectors = encoder.encode(TEXTS).tolist()
    for file in folder.rglob("*.*"):
        if file.name not in KEPT:
            file.unlink()
    (folder / "expected.json").write_text(json.dumps(list(zip(TEXTS, vectors, strict=True))) + "\n")


if __name__ == "__main__":
    torch.manual_seed(0)
    make("bert", "mean", normalise=True)
    make("roberta", "cls", normalise=False)
    make("mpnet", "mean", normalise=False)
