# Common given names, in any language. A recogniser may give no capitals, and then "i am mark" is
# a name only because it is listed here. "My name is" needs no list.
version: 1
names: >
  adam adrian adriana agnes alain alan albert alberto alejandra alejandro alessandra alessandro alex
  alfonso ali alice alicia alvaro amanda amber amelie amy ana andre andrea andres andrew andy angel
  angela ann anna anne anthony antoine antonia antonio april arthur barbara beatrice beatriz ben
  benjamin bernard beth betty bill billy bob bobby brad brian bruno camille carl carla carlo carlos
  carmen carol caroline catherine cecile celine charles charlie charlotte chiara chloe chris
  christine christophe christopher chuck claire clara claude claudia claudio cliff cristina daisy
  dan daniel daniela daniele dave david davide dawn dean diana diego dolores dominique don donna
  drew ed eduardo edward elena elisa elizabeth ella emily emma enrico enrique eric erica eva eve
  fabio faith fatima federica federico fernando francesca francesco francisco franco francois frank
  fred gabriel gabriele gary gene george gerard giacomo gianni giorgia giorgio giovanna giovanni
  giulia giulio giuseppe grace graham grant greg guillaume guy hannah hans harry hazel heather helen
  helene henri henry holly hope hugo ian ines irene iris isabel isabelle ivan ivy jack jacques jake
  james jan jane jason javier jay jean jeanne jeff jennifer jenny jerry jess jessica jill jim jimmy
  jo joe john jorge jose joseph josh joy juan judy jules julia julie julien june karen kate ken kevin
  kim laura laurent lea lee leo leon leonardo lily linda lisa liz lola lorenzo louis louise luc luca
  lucas lucia lucie lucy luigi luis luisa luke manon manuel marc marcel marco margaret maria marie
  marina mario mark marta martin martina mary massimo mathieu matt matteo matthew max maya mercedes
  mia michael michel michele miguel mike mohammed molly monica nancy nathalie neil nick nicola
  nicolas nina noah oliver olivia olivier omar oscar pablo paco pam paola paolo pascal pat patricia
  patrick paul paula pearl pedro penny pepe pete peter phil philippe pierre pietro pilar poppy
  rachel rafael ramon raul ray rebecca rene rex ricardo riccardo richard rick rita rob robert
  roberta roberto robin roger ron rosa rose ruby ruth ryan sally sam samuel sandra sandy sara sarah
  scott sebastian sergio silvia simon simona simone sofia sophie stefano stephane stephen steve sue
  susan sylvie ted teresa terry theo thierry thomas tim tina tom tommaso tony valentina victor
  victoria vincent violet walter wendy will william yves zoe
