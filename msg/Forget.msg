# Erases what the robot remembers, also from its files.
string person     # the id of a person to forget, or empty
bool everything   # forget all objects, names, attitudes and relationships
