# Who collides with whom. The maps put their walls on "wall", and pools and pillars on "prop".
version: 1
channels:
  hero: {wall: block, prop: block, door: block, crate: block, urn: block, foe: block, marker: overlap, spell: overlap}
  sword: {foe: overlap, urn: overlap, crate: overlap, spell: overlap}
  foe: {wall: block, prop: block, door: block, crate: block, urn: block, foe: block}
  crate: {wall: block, prop: block, door: block, crate: block, urn: block, plate: overlap}
  spell: {wall: overlap, door: overlap, foe: overlap}
  wall:
  prop:
  door:
  urn:
  plate:
  marker:
