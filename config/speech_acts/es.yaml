# Spanish. en.yaml explains the format. Model-written and model-labelled.
version: 1

negation: no, nunca, jamás, nada, nadie, ni, tampoco
listener: tú, te, ti, usted, contigo, eres, sos, estás, has, haces, hiciste, sirves, vales, sabes, das, tienes,
  pareces, gustas, caes, apestas, vete, robot, máquina
speaker: yo, me, mí, soy, estoy, he
third: él, ella, ellos, es, era, está, son, ha, la, los, las, este, esto, ese, esa, eso

examples:
  alarm: ay ay ay, au, auch, uy, ay qué daño, eh eh, oye oye, ay dios mío, oh no, no no no, cuidado,
    ten cuidado, ojo, cuidado con el niño, ojo con el gato, cuidado con las escaleras,
    mira por dónde vas, peligro, es peligroso, despacio, más despacio, demasiado cerca, muy fuerte,
    hay un niño detrás de ti, vas a chocar, lo vas a romper, se va a caer, lo estás derramando,
    me haces daño, me duele, me lastimas, me estás aplastando los dedos, me has pisado,
    me estás pisando el pie, me tiras del pelo, mi mano, mi dedo, esa es mi pierna,
    tengo la mano atrapada, quema, me das miedo, tengo miedo, vete, fuera de aquí, apártate,
    aléjese de mí, atrás, échate para atrás, quítate, quita, suéltame, suelta eso,
    suéltame el brazo, déjame, déjame en paz, déjalo, no me toques, no toques eso, no hagas eso,
    no te acerques, no te muevas, no vayas ahí, ni se te ocurra, basta ya, ya vale, alto ahí,
    párate, frena, deténganlo, espera espera, un momento, cancela, olvídalo, apáguenlo,
    quédate donde estás, mi móvil no, el perro el perro, me aprietas demasiado, ay cómo duele,
    largo de aquí, cuidado con el jarrón, cuidado con el espejo, aleja esas tijeras,
    aparta eso de mí, no me empujes, no tires de eso, sal de aquí
  help: socorro, auxilio, ayuda, ayúdenme, que alguien me ayude, es una emergencia,
    llama a una ambulancia, llamen al 112, llama a la policía, llama a los bomberos,
    necesito un médico ya, ve a pedir ayuda, me he caído, me caí y no puedo levantarme,
    no puedo respirar, me ahogo, me estoy atragantando, me duele mucho el pecho,
    me está dando un infarto, me voy a desmayar, estoy sangrando, me he roto la pierna,
    la abuela se ha desmayado, mi marido no respira, no se despierta,
    he tomado demasiadas pastillas, fuego, hay un incendio, se quema la cocina, huele a gas,
    hay un ladrón en casa, mi madre no reacciona, sale humo del horno
  insult: idiota, imbécil, tonto, gilipollas, robot estúpido, robot malo, chatarra,
    pedazo de basura, eres estúpido, eres un inútil, eres tonto, eres un desastre, eres patético,
    eres feo, eres un pesado, eres lo peor, qué torpe eres, das asco, das pena, te odio,
    estoy harto de ti, vete a la mierda, cállate, no sirves para nada, no vales nada, no te soporto,
    no me gustas, no sabes hacer nada
  praise: bravo, bien hecho, buen trabajo, excelente trabajo, buen robot, así se hace, eres genial,
    eres increíble, eres un genio, eres el mejor, eres muy listo, qué mono eres, eres adorable,
    eres un sol, eres muy amable, eres un crack, lo estás haciendo muy bien, lo has hecho perfecto,
    te quiero, me caes bien, estoy orgullosa de ti, nunca me fallas
  apology: perdón, perdóname, lo siento, lo siento mucho, discúlpame, te pido perdón, fue culpa mía,
    fue sin querer, lo siento no quería ofenderte, siento haberte gritado, no debí decir eso,
    retiro lo dicho
  self_blame: me siento tan estúpido, soy un idiota, qué tonta soy, soy un inútil, soy un fracaso,
    soy un desastre, me odio, siempre lo estropeo todo, solo soy una carga, no valgo para nada,
    no hago nada bien
  thanks: gracias, muchas gracias, te lo agradezco, gracias por tu ayuda, mil gracias,
    muy agradecido, gracias por todo
  other: sí, vale, claro, de acuerdo, bueno, pues, ah ya veo, hola, buenos días, hasta luego,
    de nada, sigue, adelante, continúa así, vamos tú puedes, ya casi, sin prisa, no te preocupes,
    no pares, no pasa nada, no la roja, ese no el otro, perdón quería decir la taza,
    el de la izquierda, luego vuelve aquí, tráeme la botella, ve a la cocina, coge el cuchillo,
    apaga la luz, las llaves están en el cajón, el libro está en el sofá, esta es mi taza,
    es para ti, hay un plato en la mesa, el niño está durmiendo, cómo te llamas, adónde vas,
    qué estás haciendo, cómo estás, qué hora es, estás cansado, te gusta la música, cuánto cuesta,
    perdona puedes repetir, perdón cómo dices, disculpe dónde está la estación, lo siento por él,
    no lo siento, no gracias, no encuentro mi taza, no puedo abrir el bote, no me acuerdo, no lo sé,
    no me lo puedo creer, ayúdame a buscar las llaves, me echas una mano, puedo ayudarle,
    llámalo Bob, llámame Ana, llama a un taxi, estoy bien, no me he hecho daño,
    no hace falta una ambulancia, no hay ningún incendio, no necesito ayuda, mañana voy al médico,
    el año pasado se rompió un brazo, estoy un poco resfriado, me muero de hambre, estoy cansada,
    llego tarde, soy profesor, no soy tonto, se me cayó el boli, no eres estúpido,
    no eres un inútil, no te odio, no es culpa tuya, eres un robot, tienes razón, llegas tarde,
    estás de broma, que tengas un buen día, tu hermano es un imbécil, Pedro es un idiota,
    qué tiempo tan horrible, esta película da asco, odio los lunes, qué pena, ella es genial,
    qué día tan bonito, la tarta está buenísima, buena idea, me gusta tu camisa,
    me encanta la pizza, hoy llueve, ayer fuimos a la playa, la reunión es a las diez,
    yo espero aquí, quisiera reservar una habitación, sí ese, no el amarillo, no la azul,
    no la otra taza, no la pequeña, los zapatos están debajo de la cama, el bolso está en el suelo,
    el té está frío, mi tía tuvo un derrame hace años, perfecto, muy bien, en serio,
    ayúdame a limpiar, ayúdame a poner la mesa, no encuentro el cargador, qué es ese sonido,
    qué pasa, mi prima vive en Canadá, los alicates están en la caja, no el rosa, no la blanca,
    no el negro, no la naranja, no el morado, creo que no, tengo que ir a trabajar
