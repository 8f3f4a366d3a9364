"""Which accelerators a job has, from logs, nvidia-smi and prose. Their names are in the perf/devices table.

GPU 0: Tesla V100-SXM2-16GB
Created TensorFlow device (/job:localhost/replica:0/task:0/device:XPU:3 with 0 MB memory)
We train on 4x RTX 3090 (or two A770s, or a v3-8) and GPU utilisation is about 20%.
"""

import re

from msgspec import Struct

from ...kb.schema import Cell
from ..logs.chunk import Chunk, Place
from .base import Facts
from .excerpt import Excerpt
from .passages import Passage
from .smi import SmiRows
from .values import number, rows, words

GIB = 1 << 30
_COUNTS = {
    "a single": 1,
    "single": 1,
    "one": 1,
    "two": 2,
    "dual": 2,
    "three": 3,
    "four": 4,
    "six": 6,
    "eight": 8,
}
_COUNT = rf"\d{{1,5}}|{'|'.join(_COUNTS)}"
_BRAND = (
    r"(?:(?:nvidia|geforce|tesla|quadro|rtx|gtx|amd|radeon|instinct"
    r"|intel|arc|data center|gpu)(?:\(\w+\))? ?)*"
)
_COUNT_BEFORE = rf"(?<![\w.:/-])({_COUNT})(?: ?[x×*] ?| ){_BRAND}$"
_INTRODUCED = (
    rf"(?:\b(?:an?|my|our|the|on|with|dual|single|two|four|eight|nvidia"
    rf"|tesla|colab|apple|gpu:|\d+ ?[x×]) |\d[x×]){_BRAND}$"
)
_PRINTED = rf"(?:gpu \d+: |name[:=] ?'?|\| +\d+ +|configuration: ){_BRAND}$"
_CONTRASTED = (
    r"\b(?:work\w*|fine|fast\w*|ok|than|compared|versus|vs|unlike|from|supports?|such as|e\.g)\b[^,;.]{0,30}$"
)
_LISTED = (
    r"(?:Created [\w ]{0,20}device \(?|XRT device [^/]{0,40}|Device\(name='"
    r"|_DeviceAttributes\()\S{0,60}?device:(TPU|XPU|GPU):(\d+)"
)
_UTILISATION = (
    r"\b(?:gpus?|tpus?|xpus?|device)(?:'s?)?[ -](?:util\w*|usage|load)\b[^%\n.;]{0,40}?"
    r"(?<![\d.])(\d{1,3}(?:\.\d+)?)(?:%? ?(?:-|to|and) ?(\d{1,3}))? ?%"
    r"|\b(\d{1,3})(?: ?- ?(\d{1,3}))? ?% (?:gpu|tpu|xpu) (?:util|usage|load)"
)


class Mention(Struct, frozen=True):
    name: str
    passage: Passage
    start: int
    end: int
    count: int | None


class Devices(Excerpt):
    def __init__(self) -> None:
        super().__init__()
        self._smi = SmiRows()

    def feed(self, chunk: Chunk) -> None:
        super().feed(chunk)
        self._smi.feed(chunk)

    def read(self, facts: Facts) -> None:
        table = rows(facts, "perf/devices")
        self._listed(facts)
        self._stated(facts)
        mentions = [mention for passage in self.passages for mention in _mentions(passage, table)]
        if names := list(dict.fromkeys(mention.name for mention in mentions)):
            facts.put("devices.mentioned", names)
        kind = facts.get("devices.kind")
        chosen = _choose([m for m in mentions if kind in (None, table[m.name].get("kind"))])
        self._smi.put(facts)
        if chosen:
            _describe(facts, chosen, table[chosen[0].name])
        self._counted(facts)
        self._utilisation(facts)
        # An unlisted card still has the arithmetic of its generation.
        if capability := number(facts.get("devices.capability")):
            facts.put("devices.capability_text", f"{capability:.1f}")
            peer = next((row for row in table.values() if row.get("capability") == capability), {})
            facts.put("devices.dtypes", words(peer.get("dtypes")) or None)

    def _listed(self, facts: Facts) -> None:
        """Devices that the framework enumerates. One that a message merely names gives no count."""
        seen: dict[str, set[str]] = {}
        places: dict[str, Place] = {}
        for match, passage in self.near(_LISTED, "device:tpu", "device:xpu", "device:gpu"):
            task = match[0].partition("task:")[2].partition("/")[0] or "0"
            seen.setdefault(match[1], set()).add(f"{task}:{match[2]}")
            if match[1] not in places:
                places[match[1]] = passage.place(*match.span())
        for match, passage in self.near(r"TpuDevice\(id=(\d+)", "tpudevice(id="):
            seen.setdefault("TPU", set()).add(f"0:{match[1]}")
            if "TPU" not in places:
                places["TPU"] = passage.place(*match.span())
        for kind in ("TPU", "XPU", "GPU"):
            if kind in seen:
                # TensorFlow says GPU for NVIDIA, AMD and Apple alike.
                facts.put("devices.kind", None if kind == "GPU" else kind.lower(), places[kind])
                facts.put("devices.count", len(seen[kind]), places[kind])
                break

    def _stated(self, facts: Facts) -> None:
        capability = (
            r"(?:pci bus id: \S+ compute capability: |computeCapability: "
            r"|binaries compatible with compute capability "
            r"|which is of cuda capability |\bmy \w+ has compute capability )(\d\d?)\.(\d)"
            r"|with CUDA capability sm_(\d\d?)(\d)\b"
            r"|\bcompute_cap\s{1,4}(?:[A-Z][\w -]{1,50}, )?(\d\d?)\.(\d)\b"
        )
        for match, passage in self.near(capability, "capability", "compute_cap"):
            place = passage.place(*match.span())
            facts.put("devices.capability", float(".".join(filter(None, match.groups()))), place)
            facts.put("devices.kind", "cuda", place)
            break
        # Several targets are a build's list, not this machine's card.
        targets = {m[0]: (m, p) for m, p in self.near(r"\bgfx\d{2,3}[0-9a-f]\b", "gfx")}
        if len(targets) == 1:
            ((match, passage),) = targets.values()
            facts.put("devices.gfx", match[0], passage.place(*match.span()))
            facts.put("devices.kind", "rocm", passage.place(*match.span()))
        for match, passage in self.near(r"training on (\d+) (?:GPUs|devices)", "training on "):
            facts.put("devices.count", int(match[1]), passage.place(*match.span()))
            break
        for match, passage in self.near(
            r"(\d+\.\d+) GiB total capacity|total capacit?y of (\d+\.\d+) GiB", "total capac"
        ):
            facts.put(
                "devices.memory", round(float(match[1] or match[2]) * GIB), passage.place(*match.span())
            )
            break

    def _counted(self, facts: Facts) -> None:
        for name in ("config.num_tpu_cores", "config.world_size"):
            count = number(facts.get(name))
            if count and count > 0 and (name == "config.num_tpu_cores" or facts.get("devices.kind")):
                facts.put("devices.count", int(count), facts.values[name].place)
        prose = rf"(?i)\b(?:on|with|have|using|use|across) ({_COUNT}) ?x? (gpu|tpu|xpu)(?:s| cores| chips)?\b"
        said = [(m, p) for m, p in self.near(prose, " gpu", " tpu", " xpu")]
        if said:
            match, passage = max(said, key=lambda hit: _count(hit[0][1]))  # "fine on one GPU, slow on 4 GPUs"
            place = passage.place(*match.span())
            facts.put("devices.count", _count(match[1]), place)
            facts.put("devices.kind", None if match[2].lower() == "gpu" else match[2].lower(), place)
        indexed = (
            r"\bGPU (\d+): (?:NVIDIA|Tesla|GeForce|Quadro|A100)"
            r"|\| +(\d+) +(?:NVIDIA|Tesla|GeForce|Quadro|A100)"
        )
        indices = {
            match[1] or match[2]
            for match, _ in self.near(indexed, "gpu 0: ", ": nvidia", ": tesla", ": geforce", "mib /")
        }
        facts.put("devices.count", len(indices) or None)

    def _utilisation(self, facts: Facts) -> None:
        for match, passage in self.near(
            f"(?i){_UTILISATION}", "u util", "u-util", "u usage", "u load", "s util", "e util"
        ):
            ends = [float(group) for group in match.groups() if group]
            if max(ends) <= 100 and "mem" not in match[0].lower():
                facts.put("devices.utilisation", sum(ends) / len(ends), passage.place(*match.span()))
                break


def _count(text: str) -> int:
    return int(text) if text.isdecimal() else _COUNTS[text.lower()]


def _mentions(passage: Passage, table: dict[str, dict[str, Cell]]) -> list[Mention]:
    found: list[Mention] = []
    present: dict[str, list[list[int]]] = {}
    for name, row in table.items():
        bare = words(row.get("bare"))
        for spelling in (*words(row.get("names")), *bare):
            needle = next((word for word in spelling.split() if not word.isalpha()), spelling.split()[0])
            if needle not in present:
                present[needle] = passage.spans((needle,), 30)
            if present[needle]:
                found += _spelled(passage, name, row, spelling, present[needle])
    # "RTX 3090 Ti" is no mention of the RTX 3090.
    kept: list[Mention] = []
    for mention in sorted(found, key=lambda m: (m.start, -m.end)):
        if not kept or mention.start >= kept[-1].end:
            kept.append(mention)
        elif mention.end > kept[-1].end:
            kept[-1] = mention
    return kept


def _spelled(
    passage: Passage, name: str, row: dict[str, Cell], spelling: str, spans: list[list[int]]
) -> list[Mention]:
    bare = spelling in words(row.get("bare"))
    pattern = r"(?:\(\w{1,2}\))?[ _-]?".join(map(re.escape, spelling.split()))
    cores = number(row.get("slice_units"))
    pattern += r"(?:-(\d{1,4}))?" if cores else "s?"
    found = []
    regex = re.compile(pattern + r"(?![a-wyz0-9]|x(?!\d)|\.\d)")
    for match in (match for span in spans for match in regex.finditer(passage.lower, *span)):
        start, end = match.span()
        before, after = passage.before(start), passage.after(end)
        counted = re.search(_COUNT_BEFORE, before)
        glued = before[-1:].isalnum() or before[-1:] in ("/", "_", ".", "\\")
        if (glued and not re.search(r"(?:\dx|tpu_?)$", before)) or after[:1] in ("_", "\\"):
            continue
        count = _count(counted[1]) if counted and not re.search(r"\| +\d+ +\D*$", before) else None
        if times := re.match(r" ?[x×*] ?(\d{1,4})\b(?! ?g)", after):
            count = int(times[1])
        if cores:
            size = int(match[1] or 0)
            count = max(1, int(size / cores)) if size else None
            # A slice's size is a power of two, or a multiple of 128.
            if bare and not (
                size >= 4 and (size & (size - 1) == 0 or size % 128 == 0) and before[-1:] != "-"
            ):
                continue
        elif bare:
            measure = re.match(
                r" ?(?:steps?|iter|samples|tokens|images|ms\b|sec|[mk]i?b|rows|lines|port|epoch)", after
            )
            if measure or not (re.search(_INTRODUCED, before) or re.match(r" (?:gpu|card|mac)", after)):
                continue
        found.append(Mention(name, passage, start, end, count))
        if len(found) == 64:
            break
    return found


def _choose(mentions: list[Mention]) -> list[Mention]:
    """The mentions of the job's own device; none when the text leaves it open."""
    printed = [m for m in mentions if re.search(_PRINTED, m.passage.before(m.start))]
    own = [
        m
        for m in mentions
        if not re.search(_CONTRASTED, m.passage.before(m.start))
        and not re.match(r" (?:it )?(?:works|is fine|was fine|runs fine)", m.passage.after(m.end))
    ]
    if printed:
        return [m for m in mentions if m.name == printed[0].name]
    for group in (own, mentions):
        if len({m.name for m in group}) == 1:
            return group
    return []


def _describe(facts: Facts, mentions: list[Mention], row: dict[str, Cell]) -> None:
    first = mentions[0]
    place = first.passage.place(first.start, first.end)
    facts.put("devices.name", first.name, place)
    for column in ("kind", "capability", "gfx", "tensor_cores"):
        facts.put(f"devices.{column}", row.get(column), place)
    facts.put("devices.dtypes", words(row.get("dtypes")) or None, place)
    facts.put("devices.count", max((m.count for m in mentions if m.count), default=None), place)
    after = first.passage.after(first.end, 24)
    if size := re.match(r"(?:[ -](?:sxm\d?|pcie))?[ (-]{1,2}(\d{1,3}) ?gb?\b", after):
        facts.put("devices.memory", int(size[1]) * GIB, place)
    if (memory := number(row.get("memory_gb"))) and not re.match(r" (?:laptop|mobile|max-q)", after):
        facts.put("devices.memory", round(memory * GIB), place)
