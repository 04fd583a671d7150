# Spanish. Model-written. en.yaml says what each key is for.
version: 1

function_words: el, la, los, las, lo, un, una, unos, unas, de, del, a, al, en, con, por, para, y, o, pero, si, no, que,
  qué, quién, cómo, dónde, cuándo, cuánto, cuántos, cuál, yo, tú, usted, me, te, se, le, mi, mí, mis, tu, tus, su, es,
  son, soy, eres, está, están, estoy, estás, hay, he, has, ha, tengo, tienes, tiene, tienen, puedo, puedes, puede,
  sabes, sabe, quiero, quisiera, necesito, dime, decirme, favor, queda, encuentro, encontrar, aquí, hoy, ahora, hora,
  este, esta, busco
asking_for:
  place: dónde, a qué distancia, en qué planta, cómo llego
  time: cuándo, qué hora, horario
  price: cuesta, cuestan, precio, cuánto vale
lead_ins: me puedes decir, puedes decirme, me dices, te acuerdas, sabes
listener: tú, te, ti, tus, contigo, usted, eres, estás, tienes, has, haces, vas, quieres, puedes, vienes, vives,
  hablas, entiendes, comes, bebes, duermes, sueñas, sientes, piensas, crees, confías, prefieres, amas, naciste, fuiste,
  somos, robot, robots, llamarte, presentarte, tal
speaker: yo, me, mi, mis, conmigo, tengo, soy, estoy, vivo, nací, olvídame, bórrame
vocatives: oye, alexa, siri
voice: volumen, voz
negation: no, nunca, has, por qué, si
erasing: olvida, olvídame, olvídate, olvidar, olvide, borra, bórrame, borrar, borre, elimina, eliminar

states:
  volume:
    up: habla más alto, sube el volumen, no te oigo, más fuerte, hablas muy bajo, levanta la voz
    down: habla más bajo, baja el volumen, hablas demasiado alto, no grites, baja la voz
    normal: vuelve al volumen normal
  pace:
    up: habla más rápido, hablas demasiado despacio, habla más deprisa
    down: habla más despacio, hablas demasiado rápido, más despacio por favor, no hables tan rápido
    normal: habla a velocidad normal

social:
  apology: perdona no quería decir eso, siento lo que he dicho, perdón por ser grosero
  greeting: buenas, hola a todos
  farewell: me tengo que ir, hasta la próxima, que tengas un buen día, ha sido un placer hablar contigo, me voy
  thanks: me has ayudado mucho, muy amable, te lo agradezco

others:
  about_the_speaker: mi color favorito es el verde, vivo en Sevilla, tengo treinta años, me gusta el tenis,
    no me gusta el queso, soy enfermera, tengo dos hijos, soy de Italia, tengo hambre, estoy bien,
    cuál es mi comida favorita, cuántos años tengo, dónde vivo, qué me gusta, cuándo es mi cumpleaños
  about_others: cuántos años tiene mi hermano, cómo se llama ese hombre, quién es ella, de dónde es él,
    quién construyó esta casa, qué ha dicho Marcos, cómo se llama este sitio
  facts: a qué hora empieza, a qué hora sale el tren, cuándo abre el banco, dónde está la estación, cuánto cuesta,
    cuál es la capital de Perú, está lejos, qué significa eso, estás seguro
  orders: sube la calefacción, ve más despacio, ven aquí, hazlo otra vez, pon música, olvida la taza,
    no me olvides, olvídalo, cuéntame un cuento
  chatter: ayer fui de compras, hace un buen día, no lo sé, tienes razón, tengo una cita, de nada
