"""Small maps and images, as tests write them."""
import base64
import struct
import zlib


def png(width, height, rows=None, shade=0):
    """Its first pixel is #00070e, unless it has a shade."""
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    pixels = b"".join(b"\0" + bytes((x * 7 + y * 5 + shade) % 256 for x in range(width * 3)) for y in range(height if rows is None else rows))
    return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0))
            + chunk(b"IDAT", zlib.compress(pixels)) + chunk(b"IEND", b""))


def bmp(width, height):
    """Magenta and green stripes. `width` is a multiple of 4."""
    pixels = b"".join(b"\xff\0\xff" if (x + y) % 4 < 2 else b"\x20\xc0\x40" for y in range(height) for x in range(width))
    return b"BM" + struct.pack("<IIIIiiHH24x", 54 + len(pixels), 0, 54, 40, width, height, 1, 24) + pixels


def tiles(name, rows, attributes=""):
    return f'<layer name="{name}" width="8" height="5" {attributes}><data encoding="csv">{",".join(rows)}</data></layer>'


def awkward_room(folder):
    """A room whose right wall starts at 112 px, with something for every loader to trip on. Returns its path."""
    folder.mkdir(exist_ok=True)
    (folder / "other").mkdir(exist_ok=True)
    for name, content in (("t.png", png(64, 16)), ("other/t.png", png(36, 36, shade=90)), ("key.bmp", bmp(16, 16)),
                          ("small.png", png(16, 16, shade=30)), ("tall.png", png(16, 32, shade=160))):
        (folder / name).write_bytes(content)
    embedded = base64.b64encode(png(16, 16, shade=200)).decode()
    edge, inside, none = ",".join("1" * 8), "1,0,0,0,0,0,0,1", ",".join("0" * 8)
    (folder / "room.tmx").write_text(f"""<map orientation="orthogonal" width="8" height="5" tilewidth="16" tileheight="16">
<tileset firstgid="1" name="t" tilewidth="16" tileheight="16"><image source="t.png"/>
 <tile id="1"><animation><frame tileid="1" duration="9"/><frame tileid="2" duration="0"/><frame tileid="44" duration="9"/></animation></tile></tileset>
<tileset firstgid="20" name="t" tilewidth="16" tileheight="16" margin="3" spacing="1"><image source="other/t.png"/></tileset>
<tileset firstgid="30" name="key" tilewidth="16" tileheight="16"><image source="key.bmp" trans="ff00ff"/></tileset>
<tileset firstgid="40" name="things" tilewidth="16" tileheight="32" objectalignment="center">
 <tile id="2"><image source="small.png"/></tile><tile id="5"><image source="tall.png"/></tile>
 <tile id="9" x="16" y="0" width="16" height="16"><image source="t.png"/></tile></tileset>
<tileset firstgid="60" name="inside" tilewidth="16" tileheight="16"><image format="png"><data encoding="base64">{embedded}</data></image></tileset>
{tiles("Collision", [edge, inside, inside, inside, edge])}
{tiles("Art", ["2,3,4,20,21,22,23,2", "0,30,0,42,0,49,0,30", "0,0,0,0,0,0,0,0", "0,60,0,0,45,0,0,0", "3,3,3,3,3,3,3,3"])}
<group name="Extras">{tiles("Hidden", [none, none, "0,0,4,77,0,0,0,0", none, none], 'visible="0"')}
 <objectgroup name="Things"><object type="hero" x="34" y="34" width="12" height="12"/>
  <object id="7" x="64" y="32" width="16" height="16"/><object id="7" gid="42" x="88" y="40" visible="0"/></objectgroup></group>
</map>""")
    return folder / "room.tmx"


def shaped_room(folder, wall):
    """A room with no cells blocked, whose hero is at 34, 34 and has `wall` to its right. Returns its path."""
    (folder / "shaped.tmx").write_text(f"""<map orientation="orthogonal" width="8" height="5" tilewidth="16" tileheight="16">
<objectgroup><object id="1" type="hero" x="34" y="34" width="12" height="12"/><object id="2" type="wall" {wall}</object></objectgroup></map>""")
    return folder / "shaped.tmx"


# Each with where a box from 34 to 46 px down meets it.
SHAPED_WALLS = (('x="70.5" width="3" height="80">', 70.5), ('x="70" y="20" width="30" height="40"><ellipse/>', 70),
                ('x="75"><polyline points="0,0 0,80"/>', 75), ('x="60"><polygon points="0,0 40,0 40,80 0,80 0,70 21,70 21,10 0,10"/>', 81))
