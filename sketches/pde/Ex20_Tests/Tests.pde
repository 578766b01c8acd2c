// A test is a function whose name starts with "test". It begins just after setup().

void testACoinScoresTen(TestGame test) {
  Coin coin = test.spawn(new Coin());
  test.deliver(Contacts.between(coin, new Player()).overlapBegin());  // as if they had met
  SketchTests.checkEquals(10, game.state().score());
  SketchTests.check(!coin.isAlive(), "the coin is gone");
}

void testOnlyThePlayerCollects(TestGame test) {
  Coin coin = test.spawn(new Coin());
  test.deliver(Contacts.between(coin, new Coin()).overlapBegin());
  SketchTests.checkEquals(0, game.state().score());
}

void testWalkingRightTakesEveryCoin(TestGame test) {
  test.press(Keys.RIGHT).step(180);
  SketchTests.checkEquals(0, test.count("Coin"));
}
