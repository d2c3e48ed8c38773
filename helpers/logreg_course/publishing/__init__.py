"""From the worked notebooks to what people use: the two editions, the command and the site."""
