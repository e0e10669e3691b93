"""The cards of the box, by number: equipment, orders and alien events.

They are plain numbers because they index lists, which an enum cannot do when compiled.
"""

CHAPTERS = ("Blood Angels", "Imperial Fists", "Ultramarines", "Eldar")
BLOOD_ANGELS, IMPERIAL_FISTS, ULTRAMARINES, ELDAR = range(len(CHAPTERS))

GEAR = (
    *("Targeter", "Bolt pistols", "Blind grenade", "Melta bomb"),
    *("Blades", "Bionic arm", "Force field"),
    *("Suspensors", "Bionic eye", "Combi-weapon"),
    *("Bio-scanner", "Digital weapons", "Medi-kit"),
    *("Disposable missile", "Portable force field", "Found equipment", "Second life", "Alarm"),
)
TARGETER, BOLT_PISTOLS, BLIND_GRENADE, MELTA_BOMB = range(4)
BLADES, BIONIC_ARM, FORCE_FIELD = range(4, 7)
SUSPENSORS, BIONIC_EYE, COMBI_WEAPON = range(7, 10)
BIO_SCANNER, DIGITAL_WEAPONS, MEDI_KIT = range(10, 13)
SPARE_MISSILE, SHIELD, CACHE, SECOND_LIFE, ALARM = range(13, len(GEAR))
EQUIPMENT_CARDS = SPARE_MISSILE
"""The rest are found aboard."""
FINDS = (SPARE_MISSILE, SHIELD, MELTA_BOMB, BLIND_GRENADE, SECOND_LIFE, ALARM)

ORDERS = ("Fire", "Move It", "By Sections", "Close Assault", "Photon Grenades", "Heavy Weapon")
FIRE, MOVE_IT, BY_SECTIONS, CLOSE_ASSAULT, PHOTON_GRENADES, HEAVY_WEAPON = range(len(ORDERS))

_COMMON = (MELTA_BOMB, BLIND_GRENADE, BOLT_PISTOLS)
_FISTS_KIT = (SUSPENSORS, TARGETER, TARGETER, BIONIC_EYE, *_COMMON, COMBI_WEAPON)
_FISTS_ORDERS = (FIRE, HEAVY_WEAPON, MOVE_IT, BY_SECTIONS)
KITS = (
    (FORCE_FIELD, TARGETER, TARGETER, BIONIC_ARM, *_COMMON, BLADES),
    _FISTS_KIT,
    (MEDI_KIT, DIGITAL_WEAPONS, TARGETER, TARGETER, *_COMMON, BIO_SCANNER),
    _FISTS_KIT,
)
ORDER_SETS = (
    (FIRE, MOVE_IT, CLOSE_ASSAULT, PHOTON_GRENADES),
    _FISTS_ORDERS,
    (FIRE, MOVE_IT, BY_SECTIONS, CLOSE_ASSAULT),
    _FISTS_ORDERS,
)
"""By chapter. A squad that names too few takes the rest from the front of these."""
FIRST_KIT = 4
ORDERS_BY_RANK, EVENTS_BY_RANK = (0, 1, 2, 3, 4, 4), (0, 0, 1, 2, 3, 3)
"""Ranks count from 1."""

EVENTS = (
    *("auto_defence", "booby_trap", "genestealer", "lure_of_chaos", "out_of_ammo"),
    *("suicide_android", "gretchin_grenade", "ork_mekaniak", "frenzy", "alien_elite"),
    *("equipment_malfunction", "weapons_jammed", "report_in", "master_controls", "new_orders"),
    *("communications_malfunction", "battle_plan"),
    *("mechanical_assault", "android_fault", "psychic_attack"),
    *("redeploy", "teleporter", "task_force", "mothership_communication", "mothership_scan"),
)
"""In turn, those that fall on a marine, an alien, a squad, every squad, and the rest."""
AUTO_DEFENCE, BOOBY_TRAP, GENESTEALER, LURE_OF_CHAOS, OUT_OF_AMMO = range(5)
SUICIDE_ANDROID, GRETCHIN_GRENADE, ORK_MEKANIAK, FRENZY, ALIEN_ELITE = range(5, 10)
EQUIPMENT_MALFUNCTION, WEAPONS_JAMMED, REPORT_IN, MASTER_CONTROLS, NEW_ORDERS = range(10, 15)
COMMUNICATIONS_MALFUNCTION, BATTLE_PLAN = range(15, 17)
MECHANICAL_ASSAULT, ANDROID_FAULT, PSYCHIC_ATTACK = range(17, 20)
REDEPLOY, TELEPORTER, TASK_FORCE, MOTHERSHIP_COMMUNICATION, MOTHERSHIP_SCAN = range(20, len(EVENTS))
