"""How many small tables are decoded rightly, by our call of chardet and by its rivals."""

import random
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

import chardet
import pandas as pd

from sim.inputs import files

WESTERN = {
    "French": "Éclair, Frégate, Cuirassé, Contre-torpilleur léger, Étoile, Épée, Bête noire, "
    "Cœur de lion, Aviso à voile, Traînée, Île, Déesse, Téméraire, Créée, Ça ira, Noël, ÉPÉE, Où",
    "German": "Zerstörer, Jäger, Träger, Großkampfschiff, Kreuzer Köln, Überläufer, Fähre, Möwe, "
    "Größe, Späher, Wächter, Bär, Öltanker, Fußvolk, Würger, Äther, ZERSTÖRER, Süß",
    "Spanish": "Cañonero, Galeón, Navío, Águila, Acorazado pequeño, Dragón, Niña, Bergantín, "
    "Crucero rápido, ¡Ataque!, ¿Quién?, Ñandú, Cigüeña, Último, CAÑÓN, Nave 1ª, Halcón, León",
    "Nordic": "Jägare, Kryssare Göta, Ubåt, Ørn, Slagskib Ægir, Hærfører, Sjöorm, Åskan, Båt, "
    "Hävittäjä, Jäänmurtaja, Þór, Óðinn, Blåhval, Sværd, Ö, Sää, Skjærgård",
    "Portuguese": "Galeão, Couraçado, Caça, Porta-aviões, Dragão, Nau São João, Relâmpago, Ação, "
    "Bênção, Águia, Trovão, Canhões, Fênix, Maçã, AÇÃO, Missão, Índia, Pássaro",
    "Italian": "Libertà, Velocità, Città, Virtù, Caffè, Perché, Lunedì, Falò, Maestà, Più, È qui, "
    "Niccolò, Unità, Gioventù, Viceré, Colibrì, UNITÀ, Però",
    "Marks": "King’s Own, “Ace”, ‘Old’ Hulk, Mk II – heavy, Raider — light, Scout ½, 1½, ¾, €5, "
    "5 €, £3, Gun\xa0boat, 2\xa0pts, Sloop\xa0, Wait…, Ace™, 90°, 2×, ±1, • Ram, «Nef», „Adler“, "
    "Mk², §4, –1, –, µ-probe, Ace®, Hulk†, A·B",
}
OTHERS = {
    ("Russian", "cp1251"): "Корвет, Крейсер, Эсминец, Линкор, Фрегат, Истребитель, Авианосец, "
    "Разведчик, Тяжёлый крейсер, Катер, Бомбардировщик, Звезда, Ёж, Буря, ТАРАН, Щит",
    ("Greek", "cp1253"): "Κορβέτα, Φρεγάτα, Καταδρομικό, Θωρηκτό, Αντιτορπιλικό, Τριήρης, "
    "Μαχητικό, Αστέρι, Βαρύ πλοίο, Ανιχνευτής, Κεραυνός, Αετός, Άρης, Νίκη, ΑΡΓΩ, Ασπίδα",
    ("Japanese", "cp932"): "駆逐艦, 巡洋艦, 戦艦, 空母, 戦闘機, 爆撃機, コルベット, フリゲート, "
    "やまと, 偵察機, 重巡洋艦, はやぶさ, 宇宙戦艦, 輸送船, ミサイル艇, 雷",
    ("Chinese", "gb18030"): "驱逐舰, 巡洋舰, 战列舰, 航空母舰, 战斗机, 轰炸机, 护卫舰, 侦察机, "
    "重型巡洋舰, 运输船, 炮艇, 旗舰, 长城, 飞龙, 导弹艇, 雷",
}
PLAIN = ["Sloop", "Gunboat", "Raider", "Monitor", "Cutter", "Heavy lancer", "Picket", "Tender"]
HEADERS = [
    ["Type", "Pts"],
    ["type", "points", "dice"],
    ["Name", "Cost", "Dice", "Move", "Shoot"],
    ["type", "points", "dice", "move", "shoot", "defend", "berths"],
]
UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")


class Sample(NamedTuple):
    group: str
    text: str
    content: bytes


def table(names: Sequence[str], draw: random.Random) -> str:
    header, between, end = (draw.choice(each) for each in (HEADERS, ",,;\t", ["\n", "\r\n"]))
    rows = [[name, *(str(draw.randint(0, 4)) for _ in header[1:])] for name in names]
    return "".join(between.join(row) + end for row in [header, *rows])


def tables(listed: str, draw: random.Random, mixed: int) -> Iterator[str]:
    """Each name alone, and then a few at a time among English ones."""
    names = listed.split(", ")
    yield from (table([name], draw) for name in names)
    for _ in range(mixed):
        some = draw.sample(names, draw.randint(1, 5)) + draw.sample(PLAIN, draw.randint(0, 5))
        yield table(draw.sample(some, len(some)), draw)


def long_tables(listed: str, draw: random.Random) -> Iterator[str]:
    """One name that is not English, first or last of many."""
    for rows in (100, 2_000, 20_000):
        name, rest = draw.choice(listed.split(", ")), draw.choices(PLAIN, k=rows)
        yield table([name, *rest], draw)
        yield table([*rest, name], draw)


def samples(seed: int = 0, mixed: int = 100) -> Iterator[Sample]:
    draw = random.Random(seed)
    for listed in WESTERN.values():
        for group, texts in (
            ("Western", tables(listed, draw, mixed)),
            ("Western, long", long_tables(listed, draw)),
        ):
            yield from (Sample(group, text, text.encode("cp1252")) for text in texts)
    for (language, encoding), listed in OTHERS.items():
        texts = tables(listed, draw, mixed)
        yield from (Sample(language, text, text.encode(encoding)) for text in texts)
    for listed in [*WESTERN.values(), *OTHERS.values()]:
        for text in [*tables(listed, draw, mixed // 10), *long_tables(listed, draw)]:
            yield from (Sample(encoding, text, text.encode(encoding)) for encoding in UNICODE)


def unicode_or_western(content: bytes) -> str:
    """With no detector."""
    if content.startswith((b"\xff\xfe", b"\xfe\xff")):
        return "utf-16"
    with suppress(UnicodeDecodeError):
        content.decode()
        return "utf-8-sig"
    return "cp1252"


def detected(content: bytes, pages: Sequence[str] = (), lean: bytes = b"") -> str:
    allowed = [*files.UNICODE, *pages] if pages else None
    guess = chardet.detect(content + lean, max_bytes=10**7, include_encodings=allowed)
    return guess["encoding"] or "utf-8"


def is_right(sample: Sample, encoding: str) -> bool:
    return sample.content.decode(encoding, errors="replace") == sample.text


CHOICES = {
    "no detector": unicode_or_western,
    "any encoding": detected,
    "two pages": partial(detected, pages=["cp1252", "cp1251"]),
    "five pages": partial(detected, pages=files.CODE_PAGES),
    "ours": files.encoding_of,
    "twice the lean": partial(detected, pages=files.CODE_PAGES, lean=2 * files.WESTERN_LEAN),
}

if __name__ == "__main__":
    rows = pd.DataFrame(
        {"group": sample.group, "tables": 1}
        | {name: is_right(sample, choice(sample.content)) for name, choice in CHOICES.items()}
        for sample in samples()
    )
    print(rows.groupby("group", sort=False).sum().to_string())
