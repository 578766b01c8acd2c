package crypt;

import ricochet.collision.Contact;

/** A gate that opens for a key. */
final class Door extends Gate {
  /** The hero has tried it with no key. */
  record Rattled() {}

  Door() {
    super(0);
  }

  @Override
  public void onHit(Contact contact) {
    Hero hero = contact.other(Hero.class);
    if (hero == null) {
      return;
    }
    if (hero.spendKey()) {
      open();
    } else {
      post(new Rattled());
    }
  }
}
