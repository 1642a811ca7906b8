import kit_words

print(kit_words.WORD)
