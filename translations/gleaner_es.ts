<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>ToWorker</name>
    <message>
        <source>my uncle has always been afraid of geese</source>
        <translation>a mi tío siempre le han dado miedo los gansos</translation>
    </message>
    <message>
        <source>that was a rather long winter</source>
        <translation>fue un invierno bastante largo</translation>
    </message>
    <message>
        <source>good task thank you very much</source>
        <translation>buena tarea muchas gracias</translation>
    </message>
    <message>
        <source>the green of seven because under</source>
        <translation>el verde de siete porque debajo</translation>
    </message>
    <message>
        <source>i do not know what to write here</source>
        <translation>no sé qué escribir aquí</translation>
    </message>
    <message>
        <source>we painted the fence twice last year</source>
        <translation>el año pasado pintamos la cerca dos veces</translation>
    </message>
    <message>
        <source>please %1</source>
        <translation>por favor %1</translation>
    </message>
    <message>
        <source>can you %1</source>
        <translation>puedes %1</translation>
    </message>
    <message>
        <source>%1 please</source>
        <translation>%1 por favor</translation>
    </message>
    <message>
        <source>i want to %1</source>
        <translation>quiero %1</translation>
    </message>
    <message>
        <source>could you %1</source>
        <translation>podrías %1</translation>
    </message>
    <message>
        <source>and %1</source>
        <translation>y %1</translation>
    </message>
    <message>
        <source>You will write short requests for a voice assistant or chatbot, and judge those of others. Your answers are stored with your worker id and the time that they took, and are used to train the assistant. Other workers see your requests, but not your id. Do not write anything personal: make up any names and numbers. You can stop at any time, and then get a code for the work that you did.</source>
        <translation>Va a escribir peticiones cortas para un asistente de voz o chatbot, y a evaluar las de otras personas. Sus respuestas se guardan con su ID de participante y el tiempo que tardó, y se usan para entrenar al asistente. Los demás participantes ven sus peticiones, pero no su ID. No escriba nada personal: invente los nombres y los números. Puede parar cuando quiera, y recibirá un código por el trabajo hecho.</translation>
    </message>
    <message>
        <source>Write what you would say to an assistant to get this done, in your own words. Mention each of the details in the order shown, and put its value in {braces}. Choose your own values: long ones are welcome.</source>
        <translation>Escriba, con sus propias palabras, lo que le diría a un asistente para lograr esto. Mencione cada dato en el orden indicado y ponga su valor entre {llaves}. Elija usted los valores: pueden ser largos.</translation>
    </message>
    <message>
        <source>This request changes something. Put the new value in braces, and never the old one: “move my booking from Monday to {Friday}”.</source>
        <translation>Esta petición cambia algo. Ponga entre llaves el valor nuevo, nunca el anterior: «cambia mi reserva del lunes al {viernes}».</translation>
    </message>
    <message>
        <source>Would an assistant understand this as the request described? Each marked value must be of the kind that its label names. Small slips of spelling do not matter.</source>
        <translation>¿Entendería un asistente que esta es la petición descrita? Cada valor marcado debe ser del tipo que indica su etiqueta. Las pequeñas faltas de ortografía no importan.</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>con %1</translation>
    </message>
    <message>
        <source>That is too long. Say it in at most %L1 characters.</source>
        <translation>Es demasiado largo. Dígalo en %L1 caracteres como máximo.</translation>
    </message>
    <message>
        <source>Write a whole request, with words of your own outside any braces.</source>
        <translation>Escriba una petición completa, con palabras suyas fuera de las llaves.</translation>
    </message>
    <message>
        <source>Put a real value in the braces, instead of the word “%1”.</source>
        <translation>Ponga entre llaves un valor real, en vez de la palabra «%1».</translation>
    </message>
    <message>
        <source>“%1” is a value for “%2”, but it stands in the place of “%3”. Change the order or the value. If you do mean it, write {%3: %1}.</source>
        <translation>«%1» es un valor de «%2», pero está en el lugar de «%3». Cambie el orden o el valor. Si es lo que quiere decir, escriba {%3: %1}.</translation>
    </message>
    <message>
        <source>English</source>
        <comment>the name of the language of this translation</comment>
        <translation>español</translation>
    </message>
    <message>
        <source>This does not look like %1. Write it in that language, and check the spelling.</source>
        <translation>Esto no parece %1. Escríbalo en ese idioma y revise la ortografía.</translation>
    </message>
    <message>
        <source>This is too much like the example. Other values are not enough: say it in other words.</source>
        <translation>Se parece demasiado al ejemplo. No basta con cambiar los valores: dígalo con otras palabras.</translation>
    </message>
    <message>
        <source>Somebody has already put it this way. Other values are not enough: change the words around them.</source>
        <translation>Alguien ya lo dijo así. No basta con cambiar los valores: cambie las palabras que los rodean.</translation>
    </message>
    <message>
        <source>A brace has no partner. Put one { before each value and one } after it, and no braces inside braces.</source>
        <translation>Hay una llave sin pareja. Ponga una { antes de cada valor y una } después, y no ponga llaves dentro de otras.</translation>
    </message>
    <message>
        <source>A pair of braces is empty. Put a value in it, or take it out.</source>
        <translation>Hay unas llaves vacías. Ponga un valor dentro o quítelas.</translation>
    </message>
    <message>
        <source>, then </source>
        <translation>, luego </translation>
    </message>
    <message>
        <source>This request is to have no details, so leave out the values and braces.</source>
        <translation>Esta petición no debe llevar datos, así que no ponga valores ni llaves.</translation>
    </message>
    <message>
        <source>A value is missing, or lacks its {braces}. Give: %1.</source>
        <translation>Falta un valor, o no está entre {llaves}. Ponga: %1.</translation>
    </message>
    <message>
        <source>There are too many values in braces. Give only: %1.</source>
        <translation>Hay demasiados valores entre llaves. Ponga solo: %1.</translation>
    </message>
    <message>
        <source>The values are in another order. Give: %1.</source>
        <translation>Los valores están en otro orden. Ponga: %1.</translation>
    </message>
    <message>
        <source>It is not clear which slot “%1” is for. Write {slot: %1}.</source>
        <translation>No está claro a qué dato corresponde «%1». Escriba {slot: %1}, con el nombre del dato en vez de «slot».</translation>
    </message>
    <message>
        <source>Give only one value for “%1”.</source>
        <translation>Ponga un solo valor para «%1».</translation>
    </message>
    <message>
        <source>You have done all your tasks. Thank you!</source>
        <translation>Ya hizo todas sus tareas. ¡Gracias!</translation>
    </message>
    <message>
        <source>Thank you for your work.</source>
        <translation>Gracias por su trabajo.</translation>
    </message>
    <message>
        <source>Too few of your answers were right to go on. Thank you for trying.</source>
        <translation>No tiene suficientes respuestas correctas para seguir. Gracias por intentarlo.</translation>
    </message>
    <message>
        <source>There are no more tasks for you in this job. Thank you for your work.</source>
        <translation>No hay más tareas para usted en este trabajo. Gracias por participar.</translation>
    </message>
    <message>
        <source>The job has ended. Thank you for coming.</source>
        <translation>El trabajo ha terminado. Gracias por venir.</translation>
    </message>
    <message>
        <source>There is no work for you at the moment. There may be more later.</source>
        <translation>Ahora no hay tareas para usted. Puede que haya más tarde.</translation>
    </message>
    <message>
        <source>That task ran out of time and went to somebody else.</source>
        <translation>Se acabó el tiempo de esa tarea y pasó a otra persona.</translation>
    </message>
    <message>
        <source>Your browser sent no proper key. Load the page again.</source>
        <translation>Su navegador no envió una clave válida. Vuelva a cargar la página.</translation>
    </message>
    <message>
        <source>This browser has not joined the job. Open your link again.</source>
        <translation>Este navegador no se ha unido al trabajo. Vuelva a abrir su enlace.</translation>
    </message>
    <message>
        <source>This browser already works on the job as “%1”, and cannot take a second id.</source>
        <translation>Este navegador ya participa como «%1» y no puede usar otro ID.</translation>
    </message>
    <message>
        <source>This job needs a valid invitation. Open the whole link that you were sent.</source>
        <translation>Este trabajo requiere una invitación válida. Abra el enlace completo que recibió.</translation>
    </message>
    <message>
        <source>This id or invitation is already in use in another browser. Go on there, or ask the requester to release it.</source>
        <translation>Este ID o esta invitación ya se usa en otro navegador. Siga allí, o pida a quien ofrece el trabajo que permita el cambio.</translation>
    </message>
    <message>
        <source>The job has all the workers that it can take.</source>
        <translation>Este trabajo ya no admite más participantes.</translation>
    </message>
    <message>
        <source>Type your worker id: up to 64 letters and digits, without spaces.</source>
        <translation>Escriba su ID de participante: hasta 64 letras y números, sin espacios.</translation>
    </message>
    <message>
        <source>This cannot be used. Say it in other words.</source>
        <translation>Esto no se puede usar. Dígalo con otras palabras.</translation>
    </message>
    <message>
        <source>Test question %L1 of %L2</source>
        <translation>Pregunta de prueba %L1 de %L2</translation>
    </message>
    <message>
        <source>Task %L1 of up to %L2</source>
        <translation>Tarea %L1 de un máximo de %L2</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the code of the language that the worker&apos;s page is translated into</comment>
        <translation>es</translation>
    </message>
    <message>
        <source>ltr</source>
        <comment>rtl if that language is written from right to left</comment>
        <translation>ltr</translation>
    </message>
    <message>
        <source>Requests to an assistant</source>
        <translation>Peticiones a un asistente</translation>
    </message>
    <message>
        <source>This page needs JavaScript.</source>
        <translation>Esta página necesita JavaScript.</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Cargando…</translation>
    </message>
    <message>
        <source>The server is not answering. Keep this page open: it will try again, and nothing is lost.</source>
        <translation>El servidor no responde. Deje esta página abierta: volverá a intentarlo y no se perderá nada.</translation>
    </message>
    <message>
        <source>You will write short requests, as you would say them to an assistant, and check those that other people wrote.</source>
        <translation>Va a escribir peticiones cortas, tal como se las diría a un asistente, y a revisar las de otras personas.</translation>
    </message>
    <message>
        <source>This is a preview. Accept the HIT to begin.</source>
        <translation>Esto es una vista previa. Acepte el HIT para empezar.</translation>
    </message>
    <message>
        <source>Before you begin</source>
        <translation>Antes de empezar</translation>
    </message>
    <message>
        <source>Your worker id</source>
        <translation>Su ID de participante</translation>
    </message>
    <message>
        <source>As it is on the site that pays you.</source>
        <translation>Tal como aparece en el sitio que le paga.</translation>
    </message>
    <message>
        <source>I agree, begin</source>
        <translation>Aceptar y empezar</translation>
    </message>
    <message>
        <source>A short test comes first. Those who pass it go on to the tasks.</source>
        <translation>Primero hay una prueba corta. Si la supera, pasará a las tareas.</translation>
    </message>
    <message>
        <source>Write a request</source>
        <translation>Escriba una petición</translation>
    </message>
    <message>
        <source>Mention these, in this order</source>
        <translation>Mencione estos datos, en este orden</translation>
    </message>
    <message>
        <source>Mention no details this time, and use no braces.</source>
        <translation>Esta vez no mencione ningún dato ni use llaves.</translation>
    </message>
    <message>
        <source>An example, not to copy</source>
        <translation>Un ejemplo (no lo copie)</translation>
    </message>
    <message>
        <source>Your request</source>
        <translation>Su petición</translation>
    </message>
    <message>
        <source>Put in braces</source>
        <translation>Poner entre llaves</translation>
    </message>
    <message>
        <source>Select a value first.</source>
        <translation>Primero seleccione un valor.</translation>
    </message>
    <message>
        <source>not asked for</source>
        <translation>no se pide</translation>
    </message>
    <message>
        <source>That looks fine.</source>
        <translation>Parece correcto.</translation>
    </message>
    <message>
        <source>Please change this, and submit again:</source>
        <translation>Cambie esto y vuelva a enviarlo:</translation>
    </message>
    <message>
        <source>Submit</source>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Omitir</translation>
    </message>
    <message>
        <source>Check a request</source>
        <translation>Revise una petición</translation>
    </message>
    <message>
        <source>The writer&apos;s task</source>
        <translation>Lo que había que escribir</translation>
    </message>
    <message>
        <source>Their request</source>
        <translation>Lo que escribió la persona</translation>
    </message>
    <message>
        <source>Does it fit?</source>
        <translation>¿Corresponde?</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>No: it asks for something else</source>
        <translation>No: pide otra cosa</translation>
    </message>
    <message>
        <source>No: the wrong words are marked</source>
        <translation>No: las palabras están mal marcadas</translation>
    </message>
    <message>
        <source>No: wrong language, or nonsense</source>
        <translation>No: otro idioma o sin sentido</translation>
    </message>
    <message>
        <source>I am not sure</source>
        <translation>No lo sé</translation>
    </message>
    <message>
        <source>Stop early</source>
        <translation>Terminar antes</translation>
    </message>
    <message>
        <source>All that you have submitted is saved, and your code will cover it.</source>
        <translation>Todo lo que envió está guardado, y su código lo incluirá.</translation>
    </message>
    <message>
        <source>Stop and get my code</source>
        <translation>Terminar y recibir mi código</translation>
    </message>
    <message>
        <source>Your completion code</source>
        <translation>Su código de finalización</translation>
    </message>
    <message>
        <source>Hand it in where you found this job</source>
        <translation>Entréguelo donde encontró este trabajo</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Copiado.</translation>
    </message>
    <message>
        <source>Submit the HIT</source>
        <translation>Enviar el HIT</translation>
    </message>
    <message>
        <source>Look for more work</source>
        <translation>Buscar más tareas</translation>
    </message>
    <message>
        <source>You cannot work on this now</source>
        <translation>Ahora no puede trabajar en esto</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
</context>
<context>
    <name>Tr</name>
    <message numerus="yes">
        <source>%n annotation(s)</source>
        <translation>
            <numerusform>%n anotación</numerusform>
            <numerusform>%n anotaciones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n judgment(s)</source>
        <translation>
            <numerusform>%n juicio</numerusform>
            <numerusform>%n juicios</numerusform>
        </translation>
    </message>
    <message>
        <source>Each row&apos;s label gets %1.</source>
        <translation>La etiqueta de cada fila recibe %1.</translation>
    </message>
    <message>
        <source>Each row gets %1, and then %2 from other people.</source>
        <translation>Cada fila recibe %1, y luego %2 de otras personas.</translation>
    </message>
    <message>
        <source>Each row gets %1.</source>
        <translation>Cada fila recibe %1.</translation>
    </message>
    <message>
        <source>%L1% confidence from weighted votes</source>
        <translation>un %L1&#xa0;% de confianza con votos ponderados</translation>
    </message>
    <message>
        <source>%1 votes</source>
        <translation>%1 votos</translation>
    </message>
    <message>
        <source>It takes %L1% of right answers to pass.</source>
        <translation>Para superarla se necesita un %L1&#xa0;% de aciertos.</translation>
    </message>
    <message>
        <source>%L1% of the rows get a second annotation.</source>
        <translation>El %L1&#xa0;% de las filas recibe una segunda anotación.</translation>
    </message>
    <message>
        <source>A label needs %1.</source>
        <translation>Una etiqueta necesita %1.</translation>
    </message>
    <message>
        <source>No vote is asked for once it cannot matter.</source>
        <translation>No se piden votos que ya no puedan influir.</translation>
    </message>
    <message>
        <source>Hidden checks: %L1 for every 100 rows.</source>
        <translation>Controles ocultos: %L1 por cada 100 filas.</translation>
    </message>
    <message>
        <source>It is for %1.</source>
        <translation>Es para %1.</translation>
    </message>
    <message>
        <source>People must pass a qualifying round first.</source>
        <translation>Antes hay que superar una ronda de calificación.</translation>
    </message>
    <message>
        <source>“%1” has finished the qualifying round %2, and those answers are final</source>
        <translation>«%1» terminó la ronda de calificación %2, y esas respuestas son definitivas</translation>
    </message>
    <message>
        <source>“%1” is not among the people of batch %2</source>
        <translation>«%1» no está entre las personas del lote %2</translation>
    </message>
    <message>
        <source>“%1” has not passed a qualifying round, as batch %2 requires</source>
        <translation>«%1» no ha superado una ronda de calificación, como exige el lote %2</translation>
    </message>
    <message>
        <source>“%1” is set aside, and gets no work from batch %2</source>
        <translation>«%1» tiene sus votos apartados y no recibe trabajo del lote %2</translation>
    </message>
    <message numerus="yes">
        <source>With only %Ln gold row(s), there will be fewer checks than that.</source>
        <translation>
            <numerusform>Con solo %Ln fila de referencia, habrá menos controles.</numerusform>
            <numerusform>Con solo %Ln filas de referencia, habrá menos controles.</numerusform>
        </translation>
    </message>
    <message>
        <source>This batch is for other people.</source>
        <translation>Este lote es para otras personas.</translation>
    </message>
    <message>
        <source>Your votes are set aside, so there is no work for you. Ask the lead.</source>
        <translation>Sus votos están apartados, así que no hay trabajo para usted. Consulte al responsable.</translation>
    </message>
    <message>
        <source>This batch opens once you have passed a qualifying round.</source>
        <translation>Este lote se abrirá cuando supere una ronda de calificación.</translation>
    </message>
    <message>
        <source>You have passed this qualifying round, and your answers are final.</source>
        <translation>Superó esta ronda de calificación, y sus respuestas son definitivas.</translation>
    </message>
    <message>
        <source>You have not passed this qualifying round. Your inbox shows what you missed.</source>
        <translation>No superó esta ronda de calificación. En su buzón verá lo que falló.</translation>
    </message>
    <message>
        <source>“%1” is not a threshold. Give a share above 0 and at most 1, such as 2/3, 0.75 or 60%.</source>
        <translation>«%1» no es un umbral. Indique una proporción mayor que 0 y de 1 como máximo, como 2/3, 0.75 o 60%.</translation>
    </message>
    <message>
        <source>all votes</source>
        <translation>todos los votos</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>%1 must be from %L2 to %L3.</source>
        <translation>%1 debe estar entre %L2 y %L3.</translation>
    </message>
    <message>
        <source>The number of parameters that “%1” uses</source>
        <translation>El número de parámetros que usa «%1»</translation>
    </message>
    <message>
        <source>The longest sequence of “%1”</source>
        <translation>La secuencia más larga de «%1»</translation>
    </message>
    <message>
        <source>The most sequences of “%1”</source>
        <translation>El máximo de secuencias de «%1»</translation>
    </message>
    <message>
        <source>The number of values of “%1”</source>
        <translation>El número de valores de «%1»</translation>
    </message>
    <message>
        <source>The number of intents</source>
        <translation>El número de intenciones</translation>
    </message>
    <message>
        <source>The number of writers</source>
        <translation>El número de autores</translation>
    </message>
    <message>
        <source>The number of judges</source>
        <translation>El número de jueces</translation>
    </message>
    <message>
        <source>The price of a phrasing</source>
        <translation>El precio de una formulación</translation>
    </message>
    <message>
        <source>The price of a judgment</source>
        <translation>El precio de un juicio</translation>
    </message>
    <message>
        <source>The budget</source>
        <translation>El presupuesto</translation>
    </message>
    <message>
        <source>The distance from the example</source>
        <translation>La distancia al ejemplo</translation>
    </message>
    <message>
        <source>The distance from earlier phrasings</source>
        <translation>La distancia a las formulaciones anteriores</translation>
    </message>
    <message>
        <source>The number of questions</source>
        <translation>El número de preguntas</translation>
    </message>
    <message>
        <source>The number of questions to qualify</source>
        <translation>El número de preguntas de calificación</translation>
    </message>
    <message>
        <source>The percentage of hidden checks</source>
        <translation>El porcentaje de controles ocultos</translation>
    </message>
    <message>
        <source>The number of tasks for a worker</source>
        <translation>El número de tareas por participante</translation>
    </message>
    <message>
        <source>The minutes for a task</source>
        <translation>El número de minutos por tarea</translation>
    </message>
    <message>
        <source>Cannot use the name “%1”: %2.</source>
        <translation>No se puede usar el nombre «%1»: %2.</translation>
    </message>
    <message>
        <source>A parameter of “%1” needs a name.</source>
        <translation>Un parámetro de «%1» necesita un nombre.</translation>
    </message>
    <message>
        <source>“%1” has two parameters called “%2”. Rename one.</source>
        <translation>«%1» tiene dos parámetros llamados «%2». Renombre uno.</translation>
    </message>
    <message>
        <source>Rename “%1”: a parameter&apos;s name cannot hold a brace or a colon.</source>
        <translation>Renombre «%1»: el nombre de un parámetro no puede llevar llaves ni dos puntos.</translation>
    </message>
    <message>
        <source>“%1” requires more parameters than its longest sequence can hold.</source>
        <translation>«%1» exige más parámetros de los que caben en su secuencia más larga.</translation>
    </message>
    <message>
        <source>The example “%1” of “%2” does not fit its sequence. %3</source>
        <translation>El ejemplo «%1» de «%2» no corresponde a su secuencia. %3</translation>
    </message>
    <message>
        <source>The question “%1” is about “%2”, which is no intent of the job.</source>
        <translation>La pregunta «%1» trata de «%2», que no es una intención de la campaña.</translation>
    </message>
    <message>
        <source>The question “%1” cannot be read. %2</source>
        <translation>No se puede leer la pregunta «%1». %2</translation>
    </message>
    <message>
        <source>Qualifying takes %L1 questions, and the job has %L2 different ones. Write more, or ask fewer.</source>
        <translation>La calificación requiere %L1 preguntas, y la campaña tiene %L2 distintas. Escriba más o pida menos.</translation>
    </message>
    <message>
        <source>Give the job a name.</source>
        <translation>Dé un nombre a la campaña.</translation>
    </message>
    <message>
        <source>Name the domain that the phrasings are for.</source>
        <translation>Indique el dominio al que se destinan las formulaciones.</translation>
    </message>
    <message>
        <source>An intent needs a name.</source>
        <translation>Una intención necesita un nombre.</translation>
    </message>
    <message>
        <source>Two intents are called “%1”. Rename one.</source>
        <translation>Dos intenciones se llaman «%1». Renombre una.</translation>
    </message>
    <message>
        <source>Add or tick at least one intent.</source>
        <translation>Añada o marque al menos una intención.</translation>
    </message>
    <message>
        <source>…</source>
        <translation>…</translation>
    </message>
    <message>
        <source>No sequence can hold all the required parameters. Allow longer ones, or require fewer.</source>
        <translation>En ninguna secuencia caben todos los parámetros obligatorios. Permita secuencias más largas o exija menos.</translation>
    </message>
    <message>
        <source>Asks for %1 of the sequences (%2 in all).</source>
        <translation>Pide %1 de las secuencias (%2 en total).</translation>
    </message>
    <message>
        <source>Covered: %L1 of %L2 parameters, and %L3 of %L4 ordered pairs.</source>
        <translation>Cobertura: %L1 de %L2 parámetros y %L3 de %L4 pares ordenados.</translation>
    </message>
    <message>
        <source>%L1 sequences would cover all.</source>
        <translation>Con %L1 secuencias se cubriría todo.</translation>
    </message>
    <message>
        <source>The examples need a value for: %1.</source>
        <translation>Los ejemplos necesitan un valor para: %1.</translation>
    </message>
    <message>
        <source>Sequences: %1. Phrasings: %2. Judgments: %3. That costs %4</source>
        <translation>Secuencias: %1. Formulaciones: %2. Juicios: %3. Eso cuesta %4</translation>
    </message>
    <message>
        <source>, and about %1 more for questions.</source>
        <translation>, y cerca de %1 más por las preguntas.</translation>
    </message>
    <message>
        <source>.</source>
        <translation>.</translation>
    </message>
    <message>
        <source>It takes at least %L1 workers.</source>
        <translation>Se necesitan al menos %L1 participantes.</translation>
    </message>
    <message>
        <source>It is over the budget.</source>
        <translation>Supera el presupuesto.</translation>
    </message>
    <message>
        <source>about %L1 × 10^%2</source>
        <translation>aprox. %L1 × 10^%2</translation>
    </message>
    <message>
        <source>Too short or too long</source>
        <translation>Muy corta o muy larga</translation>
    </message>
    <message>
        <source>Braces</source>
        <translation>Llaves</translation>
    </message>
    <message>
        <source>Sequence</source>
        <translation>Secuencia</translation>
    </message>
    <message>
        <source>Value of another slot</source>
        <translation>Valor de otro slot</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Like the example</source>
        <translation>Parecida al ejemplo</translation>
    </message>
    <message>
        <source>Like an earlier phrasing</source>
        <translation>Parecida a una anterior</translation>
    </message>
    <message>
        <source>Sampling the traffic</source>
        <translation>Muestreando el tráfico</translation>
    </message>
    <message>
        <source>Grouping like utterances</source>
        <translation>Agrupando enunciados similares</translation>
    </message>
    <message>
        <source>Generating rows</source>
        <translation>Generando filas</translation>
    </message>
    <message>
        <source>brackets and rules are nested more than %1 deep</source>
        <translation>los paréntesis y las reglas se anidan en más de %1 niveles</translation>
    </message>
    <message>
        <source>a template needs a line such as [domain/intent] above it</source>
        <translation>una plantilla necesita encima una línea como [domain/intent]</translation>
    </message>
    <message>
        <source>the grammar has no line such as [domain/intent]</source>
        <translation>la gramática no tiene ninguna línea como [domain/intent]</translation>
    </message>
    <message>
        <source>there is no rule &lt;%1&gt;</source>
        <translation>no existe la regla &lt;%1&gt;</translation>
    </message>
    <message>
        <source>the intent has no templates</source>
        <translation>la intención no tiene plantillas</translation>
    </message>
    <message>
        <source>a name is missing</source>
        <translation>falta un nombre</translation>
    </message>
    <message>
        <source>an intent starts with a line such as [domain/intent]</source>
        <translation>una intención empieza con una línea como [domain/intent]</translation>
    </message>
    <message>
        <source>the grammar has more than %L1 intents</source>
        <translation>la gramática tiene más de %L1 intenciones</translation>
    </message>
    <message>
        <source>the rule &lt;%1&gt; is defined in line %2 already</source>
        <translation>la regla &lt;%1&gt; ya está definida en la línea %2</translation>
    </message>
    <message>
        <source>a “%1” is missing</source>
        <translation>falta un «%1»</translation>
    </message>
    <message>
        <source>braces hold the name of a slot; put its values in a rule</source>
        <translation>las llaves contienen el nombre de un slot; ponga sus valores en una regla</translation>
    </message>
    <message>
        <source>the grammar has more than %L1 slots</source>
        <translation>la gramática tiene más de %L1 slots</translation>
    </message>
    <message>
        <source>a “%1” closes nothing; write \%1 for the character itself</source>
        <translation>un «%1» no cierra nada; escriba \%1 para el carácter en sí</translation>
    </message>
    <message>
        <source>a rule leads back to itself</source>
        <translation>una regla remite a sí misma</translation>
    </message>
    <message>
        <source>the slot {%1} has another slot inside it</source>
        <translation>el slot {%1} tiene otro slot dentro</translation>
    </message>
    <message>
        <source>this can expand to more than %L1 characters</source>
        <translation>esto puede expandirse a más de %L1 caracteres</translation>
    </message>
    <message>
        <source>a grammar can have %L1 bytes</source>
        <translation>una gramática puede tener hasta %L1 bytes</translation>
    </message>
    <message>
        <source>the slot {%1} has no rule, no value list and no labelled value</source>
        <translation>el slot {%1} no tiene regla, lista de valores ni valor etiquetado</translation>
    </message>
    <message>
        <source>an entry is longer than %1 characters</source>
        <translation>una entrada tiene más de %1 caracteres</translation>
    </message>
    <message>
        <source>an entry holds a tab, a line break or another control character</source>
        <translation>una entrada contiene una tabulación, un salto de línea u otro carácter de control</translation>
    </message>
    <message>
        <source>the list has more than %L1 lines</source>
        <translation>la lista tiene más de %L1 líneas</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 está vacío.</translation>
    </message>
    <message>
        <source>a line needs two synonyms or more, with commas between them</source>
        <translation>una línea necesita dos o más sinónimos, separados por comas</translation>
    </message>
    <message>
        <source>There is no slot “%1” for the values of %2.</source>
        <translation>No existe el slot «%1» para los valores de %2.</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>Leyendo %1</translation>
    </message>
    <message>
        <source>%1 has no values for a slot of this project.</source>
        <translation>%1 no tiene valores para ningún slot de este proyecto.</translation>
    </message>
    <message>
        <source>Say which slot the values of %1 are for, or name the file after it.</source>
        <translation>Indique para qué slot son los valores de %1, o dé al archivo el nombre del slot.</translation>
    </message>
    <message>
        <source>a list can hold %L1 values</source>
        <translation>una lista puede tener hasta %L1 valores</translation>
    </message>
    <message>
        <source>a line of a GeoNames table has %1 columns</source>
        <translation>una línea de una tabla de GeoNames tiene %1 columnas</translation>
    </message>
    <message>
        <source>the table needs a header that names the column of values “value”, or after its slot</source>
        <translation>la tabla necesita un encabezado en el que la columna de valores se llame «value» o como su slot</translation>
    </message>
    <message>
        <source>there is no slot “%1”</source>
        <translation>no existe el slot «%1»</translation>
    </message>
    <message>
        <source>Phrase swaps</source>
        <translation>Cambios de frase</translation>
    </message>
    <message>
        <source>Reordering</source>
        <translation>Reordenación</translation>
    </message>
    <message>
        <source>Synonyms</source>
        <translation>Sinónimos</translation>
    </message>
    <message>
        <source>Other values</source>
        <translation>Otros valores</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>Comienzos</translation>
    </message>
    <message>
        <source>Endings</source>
        <translation>Finales</translation>
    </message>
    <message>
        <source>Letter swaps</source>
        <translation>Letras invertidas</translation>
    </message>
    <message>
        <source>Keyboard typos</source>
        <translation>Erratas de teclado</translation>
    </message>
    <message>
        <source>There is no enrichment “%1”. The kinds are %2.</source>
        <translation>No existe el enriquecimiento «%1». Los tipos son %2.</translation>
    </message>
    <message>
        <source>Errors cost more</source>
        <translation>Errar cuesta más</translation>
    </message>
    <message>
        <source>Unknowns cost more</source>
        <translation>Desconocer cuesta más</translation>
    </message>
    <message>
        <source>Both cost the same</source>
        <translation>Ambos cuestan igual</translation>
    </message>
    <message>
        <source>A cost is a number from 0 to %L1.</source>
        <translation>Un costo es un número de 0 a %L1.</translation>
    </message>
    <message>
        <source>The predictions have more than %L1 different names. Do those columns hold intents?</source>
        <translation>Las predicciones tienen más de %L1 nombres distintos. ¿Esas columnas contienen intenciones?</translation>
    </message>
    <message>
        <source>A learning curve needs two intents or more, with a few labelled rows each.</source>
        <translation>Una curva de aprendizaje necesita dos o más intenciones, cada una con algunas filas etiquetadas.</translation>
    </message>
    <message>
        <source>Training %1 models</source>
        <translation>Entrenando %1 modelos</translation>
    </message>
    <message>
        <source>Training model %1 of %2</source>
        <translation>Entrenando el modelo %1 de %2</translation>
    </message>
    <message>
        <source>Preparing the corpus</source>
        <translation>Preparando el corpus</translation>
    </message>
    <message>
        <source>%1 must be from 1 to %2.</source>
        <translation>%1 debe estar entre 1 y %2.</translation>
    </message>
    <message>
        <source>The number of first labels</source>
        <translation>El número de etiquetas iniciales</translation>
    </message>
    <message>
        <source>The size of a batch</source>
        <translation>El tamaño de un lote</translation>
    </message>
    <message>
        <source>The number of rounds</source>
        <translation>El número de rondas</translation>
    </message>
    <message>
        <source>The number of seeds</source>
        <translation>El número de semillas</translation>
    </message>
    <message>
        <source>The noise must be from 0 to 100% of the rows.</source>
        <translation>El ruido debe estar entre el 0 y el 100&#xa0;% de las filas.</translation>
    </message>
    <message>
        <source>There is no strategy “%1”. The strategies are %2.</source>
        <translation>No existe la estrategia «%1». Las estrategias son %2.</translation>
    </message>
    <message>
        <source>The corpus has no intent “%1”. That domain has these: %2.</source>
        <translation>El corpus no tiene la intención «%1». Ese dominio tiene estas: %2.</translation>
    </message>
    <message>
        <source>The corpus has no domain “%1”. It has these: %2.</source>
        <translation>El corpus no tiene el dominio «%1». Tiene estos: %2.</translation>
    </message>
    <message>
        <source>“%1” has too few distinct training rows (%2) to start with %3 labels and leave any to pick. Start with fewer.</source>
        <translation>«%1» tiene muy pocas filas de entrenamiento distintas (%2) para empezar con %3 etiquetas y dejar alguna por elegir. Empiece con menos.</translation>
    </message>
    <message>
        <source>None of the test rows is in “%1”, so nothing could be measured.</source>
        <translation>Ninguna fila de prueba está en «%1», así que no se podría medir nada.</translation>
    </message>
    <message>
        <source>The corpus has no labelled training rows, and a simulation needs labels to hide.</source>
        <translation>El corpus no tiene filas de entrenamiento etiquetadas, y una simulación necesita etiquetas que ocultar.</translation>
    </message>
    <message>
        <source>Strategies × targets × seeds × rounds is %1, and may be at most %2.</source>
        <translation>Estrategias × objetivos × semillas × rondas da %1, y el máximo es %2.</translation>
    </message>
    <message>
        <source>Simulating</source>
        <translation>Simulando</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Entrenando</translation>
    </message>
    <message>
        <source>this is not an OpenAPI description, which has the key “openapi” or “swagger”</source>
        <translation>esto no es una descripción OpenAPI, que lleva la clave «openapi» o «swagger»</translation>
    </message>
    <message>
        <source>the version is “%1”, and Gleaner reads OpenAPI 2, 3.0 and 3.1</source>
        <translation>la versión es «%1», y Gleaner lee OpenAPI 2, 3.0 y 3.1</translation>
    </message>
    <message>
        <source>an empty “%1” is left out.</source>
        <translation>se excluye un «%1» vacío.</translation>
    </message>
    <message>
        <source>the description has more than %L1 operations</source>
        <translation>la descripción tiene más de %L1 operaciones</translation>
    </message>
    <message>
        <source>webhooks are left out, since no person asks for them.</source>
        <translation>se excluyen los webhooks, ya que ninguna persona los pide.</translation>
    </message>
    <message>
        <source>the description has no operations under “paths”</source>
        <translation>la descripción no tiene operaciones en «paths»</translation>
    </message>
    <message>
        <source>Reading the API description</source>
        <translation>Leyendo la descripción de la API</translation>
    </message>
    <message>
        <source>only its first %1 fields are read</source>
        <translation>solo se leen sus primeros %1 campos</translation>
    </message>
    <message>
        <source>a parameter without a name is left out.</source>
        <translation>se excluye un parámetro sin nombre.</translation>
    </message>
    <message>
        <source>only the first %1 values of “%2” are read</source>
        <translation>solo se leen los primeros %1 valores de «%2»</translation>
    </message>
    <message>
        <source>only %1 of its required fields stay required, since nobody says more at once</source>
        <translation>solo %1 de sus campos obligatorios siguen siéndolo, ya que nadie menciona más a la vez</translation>
    </message>
    <message>
        <source>only %1 of its fields are ticked</source>
        <translation>solo se marcan %1 de sus campos</translation>
    </message>
    <message>
        <source>schemas build on each other more than %1 deep</source>
        <translation>los esquemas se basan unos en otros en más de %1 niveles</translation>
    </message>
    <message>
        <source>it leads only to further references</source>
        <translation>solo lleva a otras referencias</translation>
    </message>
    <message>
        <source>with its references and aliases written out, the description has more than %L1 parts; take out the paths that you do not need</source>
        <translation>con sus referencias y alias expandidos, la descripción tiene más de %L1 partes; quite las rutas que no necesite</translation>
    </message>
    <message>
        <source>There are more notes than can be listed.</source>
        <translation>Hay más notas de las que se pueden mostrar.</translation>
    </message>
    <message>
        <source>the file has nothing of that name</source>
        <translation>el archivo no tiene nada con ese nombre</translation>
    </message>
    <message>
        <source>remote references are never fetched; save the file beside the description, and refer to that</source>
        <translation>las referencias remotas nunca se descargan; guarde el archivo junto a la descripción y haga referencia a él</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>no existe ese archivo</translation>
    </message>
    <message>
        <source>the file is hidden, or more than one folder above the description</source>
        <translation>el archivo está oculto, o más de una carpeta por encima de la descripción</translation>
    </message>
    <message>
        <source>only ordinary files that end in .yaml, .yml or .json are read</source>
        <translation>solo se leen archivos normales terminados en .yaml, .yml o .json</translation>
    </message>
    <message>
        <source>the description has more than %L1 files</source>
        <translation>la descripción tiene más de %L1 archivos</translation>
    </message>
    <message>
        <source>“%1” is left out: %2.</source>
        <translation>Se excluye «%1»: %2.</translation>
    </message>
    <message>
        <source>the description is nested more than %1 deep</source>
        <translation>la descripción se anida en más de %1 niveles</translation>
    </message>
    <message>
        <source>the description has more than %L1 keys and values</source>
        <translation>la descripción tiene más de %L1 claves y valores</translation>
    </message>
    <message>
        <source>a value is longer than %1 MiB</source>
        <translation>un valor ocupa más de %1 MiB</translation>
    </message>
    <message>
        <source>an alias has no anchor, or stands inside its own anchor; use $ref for a cycle</source>
        <translation>un alias no tiene ancla, o está dentro de su propia ancla; use $ref para un ciclo</translation>
    </message>
    <message>
        <source>the description is larger than %1 MiB</source>
        <translation>la descripción ocupa más de %1 MiB</translation>
    </message>
    <message>
        <source>broken JSON: %1</source>
        <translation>JSON mal formado: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln sample(s) only answer a question for a slot, and were left out.</source>
        <translation>
            <numerusform>%Ln ejemplo solo responde a una pregunta por un slot y se excluyó.</numerusform>
            <numerusform>%Ln ejemplos solo responden a una pregunta por un slot y se excluyeron.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) of the skill are no part of its model, and were passed over.</source>
        <translation>
            <numerusform>%Ln archivo de la skill no forma parte de su modelo y se ignoró.</numerusform>
            <numerusform>%Ln archivos de la skill no forman parte de su modelo y se ignoraron.</numerusform>
        </translation>
    </message>
    <message>
        <source>a sample must be a text, in an intent that has a “name”</source>
        <translation>un ejemplo debe ser un texto, en una intención que tenga «name»</translation>
    </message>
    <message>
        <source>braces must hold a slot, as {Slot} or {words|Slot}</source>
        <translation>las llaves deben contener un slot, como {Slot} o {words|Slot}</translation>
    </message>
    <message>
        <source>expected an Alexa model with a list of “intents”</source>
        <translation>se esperaba un modelo de Alexa con una lista de «intents»</translation>
    </message>
    <message>
        <source>the line must start with the name of an intent</source>
        <translation>la línea debe empezar con el nombre de una intención</translation>
    </message>
    <message numerus="yes">
        <source>%Ln span(s) became placeholders. Their words are among the values of the slot&apos;s type, unless that is one of Amazon&apos;s.</source>
        <translation>
            <numerusform>%Ln fragmento pasó a ser marcador de posición. Sus palabras están entre los valores del tipo del slot, salvo que sea un tipo de Amazon.</numerusform>
            <numerusform>%Ln fragmentos pasaron a ser marcadores de posición. Sus palabras están entre los valores del tipo del slot, salvo que sea un tipo de Amazon.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) give the same sample as another. It is written once.</source>
        <translation>
            <numerusform>%Ln fila da el mismo ejemplo que otra. Se escribe una sola vez.</numerusform>
            <numerusform>%Ln filas dan el mismo ejemplo que otra. Se escribe una sola vez.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) were left out, since Alexa refuses a sample with digits, without words, or with a search query that is alone or beside another slot.</source>
        <translation>
            <numerusform>Se excluyó %Ln fila, ya que Alexa rechaza los ejemplos con dígitos, sin palabras o con una consulta de búsqueda sola o junto a otro slot.</numerusform>
            <numerusform>Se excluyeron %Ln filas, ya que Alexa rechaza los ejemplos con dígitos, sin palabras o con una consulta de búsqueda sola o junto a otro slot.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln text(s) lost the symbols that Alexa refuses, or got spaces around slots.</source>
        <translation>
            <numerusform>%Ln texto perdió los símbolos que Alexa rechaza, o recibió espacios alrededor de los slots.</numerusform>
            <numerusform>%Ln textos perdieron los símbolos que Alexa rechaza, o recibieron espacios alrededor de los slots.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln span(s) are plain words, since Amazon&apos;s own intents take no slots.</source>
        <translation>
            <numerusform>%Ln fragmento queda como texto normal, ya que las intenciones propias de Amazon no admiten slots.</numerusform>
            <numerusform>%Ln fragmentos quedan como texto normal, ya que las intenciones propias de Amazon no admiten slots.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln slot value(s) are longer than Alexa&apos;s 140 characters, and were left out.</source>
        <translation>
            <numerusform>%Ln valor de slot supera los 140 caracteres de Alexa y se excluyó.</numerusform>
            <numerusform>%Ln valores de slot superan los 140 caracteres de Alexa y se excluyeron.</numerusform>
        </translation>
    </message>
    <message>
        <source>an utterance needs a “text”, a name as “intent” and a list as “entities”</source>
        <translation>un enunciado necesita un «text», un nombre en «intent» y una lista en «entities»</translation>
    </message>
    <message>
        <source>offsets in “%1” cannot be read; export the project with Utf16CodeUnit as its stringIndexType</source>
        <translation>no se pueden leer posiciones en «%1»; exporte el proyecto con Utf16CodeUnit como stringIndexType</translation>
    </message>
    <message>
        <source>an entity needs whole numbers as “offset” and “length”</source>
        <translation>una entidad necesita números enteros en «offset» y «length»</translation>
    </message>
    <message>
        <source>expected a CLU project with “utterances” among its “assets”, or a list of utterances</source>
        <translation>se esperaba un proyecto de CLU con «utterances» entre sus «assets», o una lista de enunciados</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) are longer than the 500 characters of CLU, and were left out.</source>
        <translation>
            <numerusform>%Ln fila supera los 500 caracteres de CLU y se excluyó.</numerusform>
            <numerusform>%Ln filas superan los 500 caracteres de CLU y se excluyeron.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) repeat a text, which CLU refuses. The first was kept.</source>
        <translation>
            <numerusform>%Ln fila repite un texto, lo que CLU no admite. Se conservó la primera.</numerusform>
            <numerusform>%Ln filas repiten un texto, lo que CLU no admite. Se conservó la primera.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>CLU takes 50,000 utterances, 500 intents, 350 entities and 20 regular expressions. The file has %Ln too many.</source>
        <translation>
            <numerusform>CLU admite 50 000 enunciados, 500 intenciones, 350 entidades y 20 expresiones regulares. En el archivo sobra %Ln.</numerusform>
            <numerusform>CLU admite 50 000 enunciados, 500 intenciones, 350 entidades y 20 expresiones regulares. En el archivo sobran %Ln.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 holds no intents of a %2 agent. Name the zip that Dialogflow exports, or its folder.</source>
        <translation>%1 no contiene intenciones de un agente de %2. Indique el zip que exporta Dialogflow, o su carpeta.</translation>
    </message>
    <message>
        <source>expected a JSON object, in { }</source>
        <translation>se esperaba un objeto JSON, entre { }</translation>
    </message>
    <message>
        <source>expected a list of training phrases or entity entries</source>
        <translation>se esperaba una lista de frases de entrenamiento o de entradas de entidad</translation>
    </message>
    <message>
        <source>%1 is Dialogflow CX&apos;s binary export, which only Dialogflow reads. Export the agent again with the data format “JSON”.</source>
        <translation>%1 es la exportación binaria de Dialogflow CX, que solo lee Dialogflow. Vuelva a exportar el agente con el formato de datos «JSON».</translation>
    </message>
    <message>
        <source>%1 holds several agents. To write back, import each from its own folder.</source>
        <translation>%1 contiene varios agentes. Para actualizarlos, importe cada uno desde su propia carpeta.</translation>
    </message>
    <message>
        <source>%1 has no agent.json. Only a whole agent can be written back.</source>
        <translation>%1 no tiene agent.json. Solo se puede actualizar un agente completo.</translation>
    </message>
    <message>
        <source>%1 has no training phrase at “%2” any more. Import it again.</source>
        <translation>%1 ya no tiene una frase de entrenamiento en «%2». Vuelva a importarlo.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln regular expression(s) are not valid in Dialogflow, and were left out.</source>
        <translation>
            <numerusform>%Ln expresión regular no es válida en Dialogflow y se excluyó.</numerusform>
            <numerusform>%Ln expresiones regulares no son válidas en Dialogflow y se excluyeron.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) are no part of the Dialogflow agent, and were passed over.</source>
        <translation>
            <numerusform>%Ln archivo no forma parte del agente de Dialogflow y se ignoró.</numerusform>
            <numerusform>%Ln archivos no forman parte del agente de Dialogflow y se ignoraron.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln phrase(s) of an older layout were passed over, since their intent has a newer file of phrases.</source>
        <translation>
            <numerusform>Se ignoró %Ln frase de un formato antiguo, ya que su intención tiene un archivo de frases más reciente.</numerusform>
            <numerusform>Se ignoraron %Ln frases de un formato antiguo, ya que su intención tiene un archivo de frases más reciente.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln intent(s) have responses, which stay in the agent.</source>
        <translation>
            <numerusform>%Ln intención tiene respuestas, que se quedan en el agente.</numerusform>
            <numerusform>%Ln intenciones tienen respuestas, que se quedan en el agente.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln intent(s) need or set contexts, which stay in the agent.</source>
        <translation>
            <numerusform>%Ln intención necesita o establece contextos, que se quedan en el agente.</numerusform>
            <numerusform>%Ln intenciones necesitan o establecen contextos, que se quedan en el agente.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) hold flows, responses or settings, and no phrases.</source>
        <translation>
            <numerusform>%Ln archivo contiene flujos, respuestas o ajustes, y ninguna frase.</numerusform>
            <numerusform>%Ln archivos contienen flujos, respuestas o ajustes, y ninguna frase.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is not a list</source>
        <translation>«%1» no es una lista</translation>
    </message>
    <message>
        <source>a training phrase needs “%1”, a list of objects with its text</source>
        <translation>una frase de entrenamiento necesita «%1», una lista de objetos con su texto</translation>
    </message>
    <message numerus="yes">
        <source>%Ln text(s) are longer than Dialogflow allows. They were written whole.</source>
        <translation>
            <numerusform>%Ln texto supera la longitud que permite Dialogflow. Se escribió entero.</numerusform>
            <numerusform>%Ln textos superan la longitud que permite Dialogflow. Se escribieron enteros.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) are past the 2,000 that Dialogflow allows an intent. They were written too.</source>
        <translation>
            <numerusform>%Ln fila excede las 2000 que Dialogflow permite por intención. También se escribió.</numerusform>
            <numerusform>%Ln filas exceden las 2000 que Dialogflow permite por intención. También se escribieron.</numerusform>
        </translation>
    </message>
    <message>
        <source>Dialogflow does not know the language “%1”.</source>
        <translation>Dialogflow no conoce el idioma «%1».</translation>
    </message>
    <message numerus="yes">
        <source>%Ln reference(s) to other files were not followed. Import those files too, or their folder.</source>
        <translation>
            <numerusform>No se siguió %Ln referencia a otros archivos. Importe también esos archivos, o su carpeta.</numerusform>
            <numerusform>No se siguieron %Ln referencias a otros archivos. Importe también esos archivos, o su carpeta.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln question(s) with an answer have no intent, and were left out.</source>
        <translation>
            <numerusform>%Ln pregunta con respuesta no tiene intención y se excluyó.</numerusform>
            <numerusform>%Ln preguntas con respuesta no tienen intención y se excluyeron.</numerusform>
        </translation>
    </message>
    <message>
        <source>expected a definition such as “@ ml city”</source>
        <translation>se esperaba una definición como «@ ml city»</translation>
    </message>
    <message>
        <source>expected “# intent”, “- utterance”, “@ definition” or “&gt; comment”</source>
        <translation>se esperaba «# intención», «- enunciado», «@ definición» o «&gt; comentario»</translation>
    </message>
    <message>
        <source>an answer that starts with ``` is never closed</source>
        <translation>una respuesta que empieza con ``` no se cierra</translation>
    </message>
    <message>
        <source>expected the name of an intent after “#”</source>
        <translation>se esperaba el nombre de una intención después de «#»</translation>
    </message>
    <message>
        <source>the utterance has no “# intent” above it</source>
        <translation>el enunciado no tiene una «# intención» encima</translation>
    </message>
    <message>
        <source>the item stands below a definition that has no list; repeat its “# intent” above it</source>
        <translation>el elemento está bajo una definición sin lista; repita encima su «# intención»</translation>
    </message>
    <message>
        <source>a brace has no partner; write {@entity=words} for a span, and \{ or \} for a brace in the text</source>
        <translation>hay una llave sin pareja; escriba {@entity=words} para un fragmento, y \{ o \} para una llave en el texto</translation>
    </message>
    <message numerus="yes">
        <source>%Ln span(s) are counted in words and punctuation marks, as LUIS did before schema 2. Check a few, since LUIS may have cut words differently.</source>
        <translation>
            <numerusform>%Ln fragmento se cuenta en palabras y signos de puntuación, como hacía LUIS antes del esquema 2. Conviene revisar, ya que LUIS pudo separar las palabras de otro modo.</numerusform>
            <numerusform>%Ln fragmentos se cuentan en palabras y signos de puntuación, como hacía LUIS antes del esquema 2. Conviene revisar, ya que LUIS pudo separar las palabras de otro modo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln span(s) ended just past their text, and were shortened. In LUIS a span&apos;s end is its last character, so check the others.</source>
        <translation>
            <numerusform>%Ln fragmento terminaba justo después de su texto y se acortó. En LUIS, el final de un fragmento es su último carácter, así que revise los demás.</numerusform>
            <numerusform>%Ln fragmentos terminaban justo después de su texto y se acortaron. En LUIS, el final de un fragmento es su último carácter, así que revise los demás.</numerusform>
        </translation>
    </message>
    <message>
        <source>an entity needs whole numbers as “startPos” and “endPos”</source>
        <translation>una entidad necesita números enteros en «startPos» y «endPos»</translation>
    </message>
    <message>
        <source>the entity counts tokens, but “tokenizedText” does not spell the text</source>
        <translation>la entidad cuenta tokens, pero «tokenizedText» no coincide con el texto</translation>
    </message>
    <message>
        <source>the entity from %1 to %2 is out of range</source>
        <translation>la entidad de %1 a %2 está fuera de rango</translation>
    </message>
    <message>
        <source>expected a LUIS app with a list of “utterances”, or such a list</source>
        <translation>se esperaba una aplicación de LUIS con una lista de «utterances», o una lista así</translation>
    </message>
    <message numerus="yes">
        <source>%Ln lookup table(s) name a file that is not among those imported, and were left out. Import the whole folder.</source>
        <translation>
            <numerusform>%Ln tabla de búsqueda nombra un archivo que no está entre los importados y se excluyó. Importe la carpeta entera.</numerusform>
            <numerusform>%Ln tablas de búsqueda nombran un archivo que no está entre los importados y se excluyeron. Importe la carpeta entera.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) of examples lie outside the bot&apos;s training data, and were passed over. Import them on their own.</source>
        <translation>
            <numerusform>%Ln archivo de ejemplos está fuera de los datos de entrenamiento del bot y se ignoró. Impórtelo por separado.</numerusform>
            <numerusform>%Ln archivos de ejemplos están fuera de los datos de entrenamiento del bot y se ignoraron. Impórtelos por separado.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) in the bot&apos;s folder are not Rasa&apos;s, and were passed over.</source>
        <translation>
            <numerusform>%Ln archivo de la carpeta del bot no es de Rasa y se ignoró.</numerusform>
            <numerusform>%Ln archivos de la carpeta del bot no son de Rasa y se ignoraron.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln example(s) have a miswritten mark, such as a space before its brace. They were read as Rasa reads them, so check them.</source>
        <translation>
            <numerusform>%Ln ejemplo tiene una marca mal escrita, como un espacio antes de la llave. Se leyó como lo hace Rasa, así que revíselo.</numerusform>
            <numerusform>%Ln ejemplos tienen una marca mal escrita, como un espacio antes de la llave. Se leyeron como lo hace Rasa, así que revíselos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s) are no item of an intent or a list, and were left out.</source>
        <translation>
            <numerusform>%Ln línea no pertenece a una intención ni a una lista y se excluyó.</numerusform>
            <numerusform>%Ln líneas no pertenecen a una intención ni a una lista y se excluyeron.</numerusform>
        </translation>
    </message>
    <message>
        <source>expected “rasa_nlu_data”, or a list of examples</source>
        <translation>se esperaba «rasa_nlu_data» o una lista de ejemplos</translation>
    </message>
    <message numerus="yes">
        <source>%Ln span(s) cover their value only if an emoji counts as two characters, and were read that way.</source>
        <translation>
            <numerusform>%Ln fragmento solo cubre su valor si un emoji cuenta como dos caracteres, y se leyó así.</numerusform>
            <numerusform>%Ln fragmentos solo cubren su valor si un emoji cuenta como dos caracteres, y se leyeron así.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln span(s) have offsets that are missing or outside the text, and were put where their value stands.</source>
        <translation>
            <numerusform>%Ln fragmento no tiene posiciones o las tiene fuera del texto, y se colocó donde está su valor.</numerusform>
            <numerusform>%Ln fragmentos no tienen posiciones o las tienen fuera del texto, y se colocaron donde está su valor.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln span(s) cut a word and miss their value, which stands elsewhere in the text. They were read as they are, so check them.</source>
        <translation>
            <numerusform>%Ln fragmento corta una palabra y no cubre su valor, que está en otra parte del texto. Se leyó tal cual, así que revíselo.</numerusform>
            <numerusform>%Ln fragmentos cortan una palabra y no cubren su valor, que está en otra parte del texto. Se leyeron tal cual, así que revíselos.</numerusform>
        </translation>
    </message>
    <message>
        <source>“entities” is not a list</source>
        <translation>«entities» no es una lista</translation>
    </message>
    <message>
        <source>an entity needs whole numbers as “start” and “end”</source>
        <translation>una entidad necesita números enteros en «start» y «end»</translation>
    </message>
    <message>
        <source>the example has more than %L1 characters or entities</source>
        <translation>el ejemplo tiene más de %L1 caracteres o entidades</translation>
    </message>
    <message>
        <source>“intent” is a list, not a name</source>
        <translation>«intent» es una lista, no un nombre</translation>
    </message>
    <message numerus="yes">
        <source>%Ln text(s) would begin a comment or a heading in Markdown. A space was put into that sign.</source>
        <translation>
            <numerusform>%Ln texto iniciaría un comentario o un título en Markdown. Se insertó un espacio en ese signo.</numerusform>
            <numerusform>%Ln textos iniciarían un comentario o un título en Markdown. Se insertó un espacio en ese signo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln heading(s) do not have the form “## intent:name”. As in Rasa, the items under them belong to the section above.</source>
        <translation>
            <numerusform>%Ln título no tiene la forma «## intent:name». Como en Rasa, los elementos que siguen pertenecen a la sección anterior.</numerusform>
            <numerusform>%Ln títulos no tienen la forma «## intent:name». Como en Rasa, los elementos que siguen pertenecen a la sección anterior.</numerusform>
        </translation>
    </message>
    <message>
        <source>a heading with a colon must name an intent, synonym, regex or lookup</source>
        <translation>un título con dos puntos debe nombrar un intent, synonym, regex o lookup</translation>
    </message>
    <message numerus="yes">
        <source>%Ln text(s) begin or end with spaces or line breaks, which Rasa strips. They were written without.</source>
        <translation>
            <numerusform>%Ln texto empieza o termina con espacios o saltos de línea, que Rasa elimina. Se escribió sin ellos.</numerusform>
            <numerusform>%Ln textos empiezan o terminan con espacios o saltos de línea, que Rasa elimina. Se escribieron sin ellos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln span(s) hold a “]”, which Rasa cannot mark. Their words were written without the mark.</source>
        <translation>
            <numerusform>%Ln fragmento contiene un «]», que Rasa no puede marcar. Sus palabras se escribieron sin la marca.</numerusform>
            <numerusform>%Ln fragmentos contienen un «]», que Rasa no puede marcar. Sus palabras se escribieron sin la marca.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln text(s) have square brackets that Rasa 2 would take for a mark. They were written with round ones.</source>
        <translation>
            <numerusform>%Ln texto tiene corchetes que Rasa 2 tomaría por una marca. Se escribió con paréntesis.</numerusform>
            <numerusform>%Ln textos tienen corchetes que Rasa 2 tomaría por una marca. Se escribieron con paréntesis.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln span(s) have a detail of a type that Rasa does not allow. It was written as a string.</source>
        <translation>
            <numerusform>%Ln fragmento tiene un detalle de un tipo que Rasa no permite. Se escribió como cadena.</numerusform>
            <numerusform>%Ln fragmentos tienen un detalle de un tipo que Rasa no permite. Se escribió como cadena.</numerusform>
        </translation>
    </message>
    <message>
        <source>the entity after “%1” is not JSON: %2</source>
        <translation>la entidad que sigue a «%1» no es JSON: %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln changed example(s) had entities that overlap. They now have only the spans that Gleaner holds.</source>
        <translation>
            <numerusform>%Ln ejemplo modificado tenía entidades superpuestas. Ahora solo tiene los fragmentos que guarda Gleaner.</numerusform>
            <numerusform>%Ln ejemplos modificados tenían entidades superpuestas. Ahora solo tienen los fragmentos que guarda Gleaner.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 holds no examples for Rasa.</source>
        <translation>%1 no contiene ejemplos para Rasa.</translation>
    </message>
    <message>
        <source>Cannot change %1 without harm to the rest of it. Anchors, brackets around its blocks or uneven indentation can be the cause.</source>
        <translation>No se puede cambiar %1 sin dañar el resto. La causa pueden ser anclas, corchetes o llaves alrededor de sus bloques, o una sangría irregular.</translation>
    </message>
    <message>
        <source>%1 has changed since it was read.</source>
        <translation>%1 cambió desde que se leyó.</translation>
    </message>
    <message numerus="yes">
        <source>Rasa has no place for the entity or the language of %Ln list(s).</source>
        <translation>
            <numerusform>Rasa no tiene dónde guardar la entidad o el idioma de %Ln lista.</numerusform>
            <numerusform>Rasa no tiene dónde guardar la entidad o el idioma de %Ln listas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot write %1: Rasa no longer reads Markdown. Choose a name that ends in .yml.</source>
        <translation>No se puede escribir %1: Rasa ya no lee Markdown. Elija un nombre que termine en .yml.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) hold stories, responses or settings, and no examples.</source>
        <translation>
            <numerusform>%Ln archivo contiene historias, respuestas o ajustes, y ningún ejemplo.</numerusform>
            <numerusform>%Ln archivos contienen historias, respuestas o ajustes, y ningún ejemplo.</numerusform>
        </translation>
    </message>
    <message>
        <source>this describes an API, and has no utterances; add its intents to a crowd job instead</source>
        <translation>esto describe una API y no tiene enunciados; añada sus intenciones a una campaña</translation>
    </message>
    <message>
        <source>there is no key “nlu”, so this is not Rasa&apos;s training data</source>
        <translation>no hay clave «nlu», así que no son datos de entrenamiento de Rasa</translation>
    </message>
    <message>
        <source>the block has “%1” twice; a dash may be missing</source>
        <translation>el bloque tiene «%1» dos veces; puede que falte un guion</translation>
    </message>
    <message>
        <source>a block must name an intent, synonym, regex or lookup</source>
        <translation>un bloque debe nombrar un intent, synonym, regex o lookup</translation>
    </message>
    <message>
        <source>“%1” needs “examples”, as lines or as a list</source>
        <translation>«%1» necesita «examples», como líneas o como lista</translation>
    </message>
    <message>
        <source>an example in a list needs one “text”; a “|” may be missing after “examples:”</source>
        <translation>un ejemplo de una lista necesita un solo «text»; puede que falte un «|» después de «examples:»</translation>
    </message>
    <message numerus="yes">
        <source>%Ln intent(s) have no utterances, and were left out.</source>
        <translation>
            <numerusform>%Ln intención no tiene enunciados y se excluyó.</numerusform>
            <numerusform>%Ln intenciones no tienen enunciados y se excluyeron.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln prebuilt entities, phrase lists, ids of values or prompts were left out.</source>
        <translation>
            <numerusform>Se excluyó %Ln entidad predefinida, lista de frases, ID de valor o pregunta del bot.</numerusform>
            <numerusform>Se excluyeron %Ln entidades predefinidas, listas de frases, ID de valor o preguntas del bot.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln negative(s) went under the service&apos;s own intent for what it cannot serve.</source>
        <translation>
            <numerusform>%Ln negativo se asignó a la intención propia del servicio para lo que no puede atender.</numerusform>
            <numerusform>%Ln negativos se asignaron a la intención propia del servicio para lo que no puede atender.</numerusform>
        </translation>
    </message>
    <message>
        <source>an utterance needs a list as “data”, with a “text” in each part</source>
        <translation>un enunciado necesita una lista en «data», con un «text» en cada parte</translation>
    </message>
    <message>
        <source>expected a Snips dataset with “intents”, or utterances under the name of each intent</source>
        <translation>se esperaba un conjunto de datos de Snips con «intents», o enunciados bajo el nombre de cada intención</translation>
    </message>
    <message>
        <source>an utterance that starts with a bracket or holds “: ” needs quotes</source>
        <translation>un enunciado que empieza con un corchete o contiene «: » necesita comillas</translation>
    </message>
    <message>
        <source>brackets must hold a slot, as [slot] or [slot:entity](words)</source>
        <translation>los corchetes deben contener un slot, como [slot] o [slot:entity](words)</translation>
    </message>
    <message>
        <source>a document needs a “name”, and must be an entity or an intent with a list of “utterances”</source>
        <translation>un documento necesita un «name», y debe ser una entidad o una intención con una lista de «utterances»</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>No se puede leer %1: %2</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>Falta %1.</translation>
    </message>
    <message>
        <source>%1 is larger than its archive says.</source>
        <translation>%1 es más grande de lo que indica su archivo comprimido.</translation>
    </message>
    <message>
        <source>Cannot read the folder %1.</source>
        <translation>No se puede leer la carpeta %1.</translation>
    </message>
    <message>
        <source>%1 has folders more than %2 deep.</source>
        <translation>%1 tiene más de %2 niveles de carpetas.</translation>
    </message>
    <message>
        <source>%1 is a zip archive that is damaged or cut short.</source>
        <translation>%1 es un archivo zip dañado o incompleto.</translation>
    </message>
    <message>
        <source>%1 unpacks to more than %2 GiB.</source>
        <translation>%1 ocupa más de %2 GiB al descomprimirse.</translation>
    </message>
    <message>
        <source>%1 holds more than %L2 files.</source>
        <translation>%1 contiene más de %L2 archivos.</translation>
    </message>
    <message>
        <source>%1 has changed since it was compared. Nothing was written.</source>
        <translation>%1 cambió desde que se comparó. No se escribió nada.</translation>
    </message>
    <message>
        <source>its encoding, %1, lacks a character of the new examples</source>
        <translation>a su codificación, %1, le falta un carácter de los ejemplos nuevos</translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation>es de solo lectura</translation>
    </message>
    <message>
        <source>“%1” cannot be the name of a file in it</source>
        <translation>«%1» no puede ser el nombre de uno de sus archivos</translation>
    </message>
    <message>
        <source>its encoding would change more than the examples; save it as UTF-8</source>
        <translation>su codificación cambiaría algo más que los ejemplos; guárdelo como UTF-8</translation>
    </message>
    <message>
        <source>it must be true or false</source>
        <translation>debe ser true o false</translation>
    </message>
    <message>
        <source>it must be a whole number</source>
        <translation>debe ser un número entero</translation>
    </message>
    <message>
        <source>it must be a number</source>
        <translation>debe ser un número</translation>
    </message>
    <message>
        <source>it must be a text</source>
        <translation>debe ser un texto</translation>
    </message>
    <message>
        <source>it must be a share, such as &quot;2/3&quot;</source>
        <translation>debe ser una proporción, como &quot;2/3&quot;</translation>
    </message>
    <message>
        <source>it must be a list</source>
        <translation>debe ser una lista</translation>
    </message>
    <message>
        <source>it must be an object</source>
        <translation>debe ser un objeto</translation>
    </message>
    <message>
        <source>the key “%1” is unknown</source>
        <translation>la clave «%1» es desconocida</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: at “%2”: %3</source>
        <translation>%1: en «%2»: %3</translation>
    </message>
    <message>
        <source>a sequence names “%1”, which is no parameter</source>
        <translation>una secuencia nombra «%1», que no es un parámetro</translation>
    </message>
    <message>
        <source>bad JSON: %1</source>
        <translation>JSON incorrecto: %1</translation>
    </message>
    <message>
        <source>a design can hold %1 MB</source>
        <translation>un diseño puede ocupar hasta %1 MB</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) beside the others are in no format that Gleaner reads, and were passed over.</source>
        <translation>
            <numerusform>%Ln archivo junto a los demás no está en un formato que Gleaner lea y se ignoró.</numerusform>
            <numerusform>%Ln archivos junto a los demás no están en un formato que Gleaner lea y se ignoraron.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 holds no file that Gleaner reads. The formats are %2.</source>
        <translation>%1 no contiene ningún archivo que Gleaner lea. Los formatos son %2.</translation>
    </message>
    <message>
        <source>There is no format “%1”. The formats are %2.</source>
        <translation>No existe el formato «%1». Los formatos son %2.</translation>
    </message>
    <message>
        <source>Cannot tell the format of %1. Gleaner reads these: %2.</source>
        <translation>No se reconoce el formato de %1. Gleaner lee estos: %2.</translation>
    </message>
    <message>
        <source>Cannot write %1 in that format, or tell one from its name. Gleaner writes these: %2.</source>
        <translation>No se puede escribir %1 en ese formato, ni deducir uno de su nombre. Gleaner escribe estos: %2.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) cannot be read.</source>
        <translation>
            <numerusform>%Ln fila no se puede leer.</numerusform>
            <numerusform>%Ln filas no se pueden leer.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is a folder or an archive, and that format is one file.</source>
        <translation>%1 es una carpeta o un archivo comprimido, y ese formato es un solo archivo.</translation>
    </message>
    <message numerus="yes">
        <source>The label of %Ln row(s) was read as the intent. To keep it as metadata, add --column intent=.</source>
        <translation>
            <numerusform>La etiqueta de %Ln fila se leyó como intención. Para conservarla como metadato, añada --column intent=.</numerusform>
            <numerusform>La etiqueta de %Ln filas se leyó como intención. Para conservarla como metadato, añada --column intent=.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>the key “text” is missing or empty</source>
        <translation>la clave «text» falta o está vacía</translation>
    </message>
    <message>
        <source>the key “text” is missing; if one of %1 has the utterance, name it with --column text=KEY</source>
        <translation>falta la clave «text»; si una de %1 contiene el enunciado, indíquela con --column text=KEY</translation>
    </message>
    <message>
        <source>the key “%1” occurs twice</source>
        <translation>la clave «%1» aparece dos veces</translation>
    </message>
    <message>
        <source>JSON cannot have a comment or a ``` line; remove it</source>
        <translation>JSON no admite comentarios ni líneas con ```; quítelos</translation>
    </message>
    <message>
        <source>Gleaner&apos;s rows (JSON Lines)</source>
        <translation>Filas de Gleaner (JSON Lines)</translation>
    </message>
    <message>
        <source>in “slots”: %1</source>
        <translation>en «slots»: %1</translation>
    </message>
    <message>
        <source>a span needs whole numbers as “start” and “end”, and a name as “label”</source>
        <translation>un fragmento necesita números enteros en «start» y «end», y un nombre en «label»</translation>
    </message>
    <message>
        <source>“%1” must be a string</source>
        <translation>«%1» debe ser una cadena</translation>
    </message>
    <message numerus="yes">
        <source>%Ln key(s) beside the lists of rows were passed over.</source>
        <translation>
            <numerusform>Se ignoró %Ln clave junto a las listas de filas.</numerusform>
            <numerusform>Se ignoraron %Ln claves junto a las listas de filas.</numerusform>
        </translation>
    </message>
    <message>
        <source>expected a text and its intent, in [ ]</source>
        <translation>se esperaba un texto y su intención, entre [ ]</translation>
    </message>
    <message>
        <source>expected a text in quotes, like the first in the list</source>
        <translation>se esperaba un texto entre comillas, como el primero de la lista</translation>
    </message>
    <message>
        <source>the text is empty</source>
        <translation>el texto está vacío</translation>
    </message>
    <message>
        <source>this list is in no format that Gleaner knows; its items should be texts, pairs such as [&quot;hi&quot;, &quot;greet&quot;], or objects with a “text”</source>
        <translation>esta lista no está en un formato que Gleaner conozca; sus elementos deben ser textos, pares como [&quot;hi&quot;, &quot;greet&quot;] u objetos con un «text»</translation>
    </message>
    <message>
        <source>this JSON is in no format that Gleaner knows: it has the keys %1, and no list of rows under a key such as “data” or “train”; name its tool with --format, or save it as a table or a list of objects with “text” and “intent”</source>
        <translation>este JSON no está en un formato que Gleaner conozca: tiene las claves %1, y ninguna lista de filas bajo una clave como «data» o «train»; indique su herramienta con --format, o guárdelo como tabla o como lista de objetos con «text» e «intent»</translation>
    </message>
    <message>
        <source>the JSON is nested more than %1 deep</source>
        <translation>el JSON se anida en más de %1 niveles</translation>
    </message>
    <message>
        <source>broken JSON: it is cut short</source>
        <translation>JSON mal formado: está incompleto</translation>
    </message>
    <message>
        <source>broken JSON: a string is never closed</source>
        <translation>JSON mal formado: una cadena no se cierra</translation>
    </message>
    <message>
        <source>broken JSON: a string holds a tab or another control character that is not escaped</source>
        <translation>JSON mal formado: una cadena contiene una tabulación u otro carácter de control sin escapar</translation>
    </message>
    <message>
        <source>broken JSON: a string has a wrong escape, or half of a surrogate pair</source>
        <translation>JSON mal formado: una cadena tiene un escape incorrecto o medio par sustituto</translation>
    </message>
    <message>
        <source>broken JSON: more follows after its end</source>
        <translation>JSON mal formado: hay más contenido después del final</translation>
    </message>
    <message>
        <source>broken JSON: a value is misspelt, or lacks its double quotes</source>
        <translation>JSON mal formado: un valor está mal escrito o le faltan las comillas dobles</translation>
    </message>
    <message>
        <source>broken JSON: a comma, colon, bracket or double quote is missing or out of place</source>
        <translation>JSON mal formado: una coma, dos puntos, un corchete, una llave o una comilla doble falta o está fuera de lugar</translation>
    </message>
    <message>
        <source>expected a JSON list, in [ ]</source>
        <translation>se esperaba una lista JSON, entre [ ]</translation>
    </message>
    <message>
        <source>The project holds damaged metadata: %1</source>
        <translation>El proyecto contiene metadatos dañados: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) had further columns, such as parts of speech, which were left out.</source>
        <translation>
            <numerusform>%Ln fila tenía más columnas, como categorías gramaticales, que se excluyeron.</numerusform>
            <numerusform>%Ln filas tenían más columnas, como categorías gramaticales, que se excluyeron.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The tokens of %Ln row(s) differ from the text in their comment. The tokens are the text, and the comment is metadata.</source>
        <translation>
            <numerusform>Los tokens de %Ln fila difieren del texto de su comentario. Los tokens son el texto, y el comentario, un metadato.</numerusform>
            <numerusform>Los tokens de %Ln filas difieren del texto de su comentario. Los tokens son el texto, y el comentario, un metadato.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The tags of %Ln row(s) differ from the spans in their comment. The tags were taken.</source>
        <translation>
            <numerusform>Las etiquetas de %Ln fila difieren de los fragmentos de su comentario. Se tomaron las etiquetas.</numerusform>
            <numerusform>Las etiquetas de %Ln filas difieren de los fragmentos de su comentario. Se tomaron las etiquetas.</numerusform>
        </translation>
    </message>
    <message>
        <source>a blank line stands inside the sentence</source>
        <translation>hay una línea en blanco dentro de la oración</translation>
    </message>
    <message numerus="yes">
        <source>the line has %n column(s), and the others have %1</source>
        <translation>
            <numerusform>la línea tiene %n columna, y las demás tienen %1</numerusform>
            <numerusform>la línea tiene %n columnas, y las demás tienen %1</numerusform>
        </translation>
    </message>
    <message>
        <source>in “%1”: %2</source>
        <translation>en «%1»: %2</translation>
    </message>
    <message>
        <source>“%1” is no tag such as O, B-city or I-city</source>
        <translation>«%1» no es una etiqueta como O, B-city o I-city</translation>
    </message>
    <message>
        <source>one text can have %L1 answers</source>
        <translation>un texto puede tener hasta %L1 respuestas</translation>
    </message>
    <message numerus="yes">
        <source>%Ln annotation(s) were skipped, rejected or only drafted, and are no labels.</source>
        <translation>
            <numerusform>%Ln anotación estaba omitida, rechazada o en borrador, y no cuenta como etiqueta.</numerusform>
            <numerusform>%Ln anotaciones estaban omitidas, rechazadas o en borrador, y no cuentan como etiquetas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>JSON-MIN does not show whether %Ln answer(s) were chosen or typed, so they are metadata. The full JSON export does.</source>
        <translation>
            <numerusform>JSON-MIN no indica si %Ln respuesta se eligió o se escribió, así que queda como metadatos. La exportación JSON completa sí lo indica.</numerusform>
            <numerusform>JSON-MIN no indica si %Ln respuestas se eligieron o se escribieron, así que quedan como metadatos. La exportación JSON completa sí lo indica.</numerusform>
        </translation>
    </message>
    <message>
        <source>the task has more than %L1 fields</source>
        <translation>la tarea tiene más de %L1 campos</translation>
    </message>
    <message>
        <source>the task has only the address of an uploaded file, and not its text</source>
        <translation>la tarea solo tiene la dirección de un archivo subido, y no su texto</translation>
    </message>
    <message numerus="yes">
        <source>%Ln region(s) have no label or lie outside the task&apos;s text, as in an image or HTML, and were left out.</source>
        <translation>
            <numerusform>%Ln región no tiene etiqueta o está fuera del texto de la tarea, como en una imagen o HTML, y se excluyó.</numerusform>
            <numerusform>%Ln regiones no tienen etiqueta o están fuera del texto de la tarea, como en una imagen o HTML, y se excluyeron.</numerusform>
        </translation>
    </message>
    <message>
        <source>the numbers of words and tags differ: %1 and %2; to do without the tags, add --column slots=</source>
        <translation>el número de palabras y el de etiquetas difieren: %1 y %2; para prescindir de las etiquetas, añada --column slots=</translation>
    </message>
    <message>
        <source>expected a list of spans, or a tag for each word</source>
        <translation>se esperaba una lista de fragmentos, o una etiqueta por palabra</translation>
    </message>
    <message numerus="yes">
        <source>%Ln column(s) of the platform&apos;s own, such as the reward, were left out.</source>
        <translation>
            <numerusform>Se excluyó %Ln columna propia de la plataforma, como la recompensa.</numerusform>
            <numerusform>Se excluyeron %Ln columnas propias de la plataforma, como la recompensa.</numerusform>
        </translation>
    </message>
    <message>
        <source>it is not clear which columns hold the utterances; say which, as in --column &quot;text=Answer.phrase*&quot;</source>
        <translation>no está claro qué columnas contienen los enunciados; indíquelas, como en --column &quot;text=Answer.phrase*&quot;</translation>
    </message>
    <message>
        <source>it is not clear which fields of the form hold utterances</source>
        <translation>no está claro qué campos del formulario contienen enunciados</translation>
    </message>
    <message>
        <source>there is no column “%1”</source>
        <translation>no existe la columna «%1»</translation>
    </message>
    <message>
        <source>“answer” must be accept, reject or ignore</source>
        <translation>«answer» debe ser accept, reject o ignore</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) have intents joined by “#”. The whole is one intent, as models of such corpora take it.</source>
        <translation>
            <numerusform>%Ln fila tiene intenciones unidas con «#». El conjunto es una sola intención, como lo toman los modelos de esos corpus.</numerusform>
            <numerusform>%Ln filas tienen intenciones unidas con «#». El conjunto es una sola intención, como lo toman los modelos de esos corpus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln span(s) begin or end with white space, which was left out.</source>
        <translation>
            <numerusform>%Ln fragmento empieza o termina con espacios, que se excluyeron.</numerusform>
            <numerusform>%Ln fragmentos empiezan o terminan con espacios, que se excluyeron.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) have only control characters, which make no token, and were left out.</source>
        <translation>
            <numerusform>%Ln fila solo tiene caracteres de control, que no forman ningún token, y se excluyó.</numerusform>
            <numerusform>%Ln filas solo tienen caracteres de control, que no forman ningún token, y se excluyeron.</numerusform>
        </translation>
    </message>
    <message>
        <source>in %1: %2</source>
        <translation>en %1: %2</translation>
    </message>
    <message>
        <source>“%1” has fewer lines than the files beside it</source>
        <translation>«%1» tiene menos líneas que los archivos que lo acompañan</translation>
    </message>
    <message>
        <source>the numbers of tokens and tags differ: %1 here, and %2 in seq.out</source>
        <translation>el número de tokens y el de etiquetas difieren: %1 aquí y %2 en seq.out</translation>
    </message>
    <message>
        <source>%1 is neither a file seq.in nor a folder with one. Name one of those, and the files beside it are read too.</source>
        <translation>%1 no es un archivo seq.in ni una carpeta que lo contenga. Indique uno de ellos, y se leerán también los archivos que lo acompañan.</translation>
    </message>
    <message>
        <source>the category “%1” has %2; expected true, false or a score from 0 to 1</source>
        <translation>la categoría «%1» tiene %2; se esperaba true, false o una puntuación de 0 a 1</translation>
    </message>
    <message>
        <source>the tokens do not spell the text in “raw”</source>
        <translation>los tokens no coinciden con el texto de «raw»</translation>
    </message>
    <message>
        <source>expected a text and an object with its labels, in [ ]</source>
        <translation>se esperaba un texto y un objeto con sus etiquetas, entre [ ]</translation>
    </message>
    <message numerus="yes">
        <source>The spans of %Ln row(s) fit their words only if an emoji is counted otherwise than the tool does, and were read that way.</source>
        <translation>
            <numerusform>Los fragmentos de %Ln fila solo coinciden con sus palabras si los emojis se cuentan de otro modo que en la herramienta, y se leyeron así.</numerusform>
            <numerusform>Los fragmentos de %Ln filas solo coinciden con sus palabras si los emojis se cuentan de otro modo que en la herramienta, y se leyeron así.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln span(s) had offsets that miss the words which they quote, and were moved to those words.</source>
        <translation>
            <numerusform>%Ln fragmento tenía posiciones que no coinciden con las palabras que cita, y se movió a esas palabras.</numerusform>
            <numerusform>%Ln fragmentos tenían posiciones que no coinciden con las palabras que citan, y se movieron a esas palabras.</numerusform>
        </translation>
    </message>
    <message>
        <source>a span needs whole numbers as its start and end</source>
        <translation>un fragmento necesita números enteros como inicio y final</translation>
    </message>
    <message>
        <source>the span %1–%2 covers “%3”, but the file says that it is “%4”</source>
        <translation>el fragmento %1–%2 cubre «%3», pero el archivo dice que es «%4»</translation>
    </message>
    <message>
        <source>the line lacks its label, or has not one tag for each word</source>
        <translation>a la línea le falta su intención, o no tiene una etiqueta por palabra</translation>
    </message>
    <message numerus="yes">
        <source>%Ln span(s) begin or end inside a token. The token was split there.</source>
        <translation>
            <numerusform>%Ln fragmento empieza o termina dentro de un token. El token se dividió ahí.</numerusform>
            <numerusform>%Ln fragmentos empiezan o terminan dentro de un token. El token se dividió ahí.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) in the folder are no part of its format, and were passed over.</source>
        <translation>
            <numerusform>%Ln archivo de la carpeta no forma parte de su formato y se ignoró.</numerusform>
            <numerusform>%Ln archivos de la carpeta no forman parte de su formato y se ignoraron.</numerusform>
        </translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>la entrada estándar</translation>
    </message>
    <message>
        <source>in the named encoding</source>
        <translation>la codificación indicada</translation>
    </message>
    <message>
        <source>There is no encoding “%1”. Some usual ones are windows-1252, ISO-8859-2, Shift_JIS, GB18030 and UTF-16LE.</source>
        <translation>No existe la codificación «%1». Algunas habituales son windows-1252, ISO-8859-2, Shift_JIS, GB18030 y UTF-16LE.</translation>
    </message>
    <message>
        <source>%1 is a folder. Name the files in it.</source>
        <translation>%1 es una carpeta. Indique los archivos que contiene.</translation>
    </message>
    <message>
        <source>the gzip data is damaged or cut short</source>
        <translation>los datos gzip están dañados o incompletos</translation>
    </message>
    <message>
        <source>the document is larger than %1 GiB</source>
        <translation>el documento ocupa más de %1 GiB</translation>
    </message>
    <message>
        <source>the line is longer than %1 MiB</source>
        <translation>la línea ocupa más de %1 MiB</translation>
    </message>
    <message>
        <source>the bytes are not valid %1</source>
        <translation>los bytes no son válidos en %1</translation>
    </message>
    <message>
        <source>the bytes are not UTF-8; save the file with that encoding, or name its own</source>
        <translation>los bytes no son UTF-8; guarde el archivo con esa codificación, o indique la suya</translation>
    </message>
    <message>
        <source>there is a zero byte, so this is not UTF-8 text</source>
        <translation>hay un byte cero, así que no es texto UTF-8</translation>
    </message>
    <message>
        <source>%1 unpacks to more than %2 times its size. Unpack it yourself if it really is data.</source>
        <translation>%1 ocupa más de %2 veces su tamaño al descomprimirse. Si de verdad son datos, descomprímalo usted.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln parameter(s) that the bot filled have no offsets, and were left out.</source>
        <translation>
            <numerusform>%Ln parámetro que completó el bot no tiene posiciones y se excluyó.</numerusform>
            <numerusform>%Ln parámetros que completó el bot no tienen posiciones y se excluyeron.</numerusform>
        </translation>
    </message>
    <message>
        <source>in “textPayload”: %1</source>
        <translation>en «textPayload»: %1</translation>
    </message>
    <message>
        <source>Dialogflow log</source>
        <translation>Registro de Dialogflow</translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) have a time that is no clear date, and are kept without it.</source>
        <translation>
            <numerusform>%Ln entrada tiene una marca de tiempo que no es una fecha clara, y se conserva sin ella.</numerusform>
            <numerusform>%Ln entradas tienen una marca de tiempo que no es una fecha clara, y se conservan sin ella.</numerusform>
        </translation>
    </message>
    <message>
        <source>the log is neither JSON nor a table with a header</source>
        <translation>el registro no es JSON ni una tabla con encabezado</translation>
    </message>
    <message>
        <source>Cannot mask by the pattern “%1”: %2.</source>
        <translation>No se puede enmascarar con el patrón «%1»: %2.</translation>
    </message>
    <message>
        <source>expected a Rasa event, or a tracker with “events”</source>
        <translation>se esperaba un evento de Rasa, o un tracker con «events»</translation>
    </message>
    <message>
        <source>in “data”: %1</source>
        <translation>en «data»: %1</translation>
    </message>
    <message>
        <source>Rasa tracker events</source>
        <translation>Eventos del tracker de Rasa</translation>
    </message>
    <message>
        <source>no date shows whether the day or the month comes first in “%1”; add “(DD/MM)” or “(MM/DD)” to the name of that column, or write the dates as YYYY-MM-DD</source>
        <translation>ninguna fecha indica si en «%1» va primero el día o el mes; añada «(DD/MM)» o «(MM/DD)» al nombre de esa columna, o escriba las fechas como AAAA-MM-DD</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) name a speaker who is not known as a user, and count as the bot&apos;s.</source>
        <translation>
            <numerusform>%Ln fila nombra a un hablante que no consta como usuario, y cuenta como del bot.</numerusform>
            <numerusform>%Ln filas nombran a un hablante que no consta como usuario, y cuentan como del bot.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln turn(s) have a time that is no date. It was kept as it is written.</source>
        <translation>
            <numerusform>%Ln turno tiene una marca de tiempo que no es una fecha. Se conservó tal como está escrita.</numerusform>
            <numerusform>%Ln turnos tienen una marca de tiempo que no es una fecha. Se conservó tal como está escrita.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln confidence(s) are not from 0 to 1. They were kept as they are written.</source>
        <translation>
            <numerusform>%Ln confianza no está entre 0 y 1. Se conservó tal cual.</numerusform>
            <numerusform>%Ln confianzas no están entre 0 y 1. Se conservaron tal cual.</numerusform>
        </translation>
    </message>
    <message>
        <source>the day and the month of “%1” are the other way round than in the rest of the table</source>
        <translation>el día y el mes de «%1» van al revés que en el resto de la tabla</translation>
    </message>
    <message>
        <source>found no header with a column of messages; name that column “text”</source>
        <translation>no se encontró un encabezado con una columna de mensajes; llame «text» a esa columna</translation>
    </message>
    <message>
        <source>Chat transcript</source>
        <translation>Transcripción de chat</translation>
    </message>
    <message>
        <source>cannot tell the users from the bot; the speaker&apos;s column needs values such as “user” or “bot”</source>
        <translation>no se distingue a los usuarios del bot; la columna del hablante necesita valores como «user» o «bot»</translation>
    </message>
    <message numerus="yes">
        <source>%Ln turn(s) are button payloads or events, and were left out.</source>
        <translation>
            <numerusform>%Ln turno es de botones o eventos y se excluyó.</numerusform>
            <numerusform>%Ln turnos son de botones o eventos y se excluyeron.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln message(s) are not a user&apos;s. They are kept only as context.</source>
        <translation>
            <numerusform>%Ln mensaje no es de un usuario. Se conserva solo como contexto.</numerusform>
            <numerusform>%Ln mensajes no son de un usuario. Se conservan solo como contexto.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln span(s) that the bot guessed do not fit their text, and were left out.</source>
        <translation>
            <numerusform>%Ln fragmento que predijo el bot no encaja en su texto y se excluyó.</numerusform>
            <numerusform>%Ln fragmentos que predijo el bot no encajan en su texto y se excluyeron.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) of the log are no user&apos;s turn, and were passed over.</source>
        <translation>
            <numerusform>%Ln entrada del registro no es un turno de usuario y se ignoró.</numerusform>
            <numerusform>%Ln entradas del registro no son turnos de usuario y se ignoraron.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln span(s) held other spans. The innermost were kept.</source>
        <translation>
            <numerusform>%Ln fragmento contenía otros. Se conservaron los más internos.</numerusform>
            <numerusform>%Ln fragmentos contenían otros. Se conservaron los más internos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln span(s) overlapped an earlier one, which was kept.</source>
        <translation>
            <numerusform>%Ln fragmento se superponía a uno anterior, que se conservó.</numerusform>
            <numerusform>%Ln fragmentos se superponían a uno anterior, que se conservó.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln relation(s) between spans were left out.</source>
        <translation>
            <numerusform>Se excluyó %Ln relación entre fragmentos.</numerusform>
            <numerusform>Se excluyeron %Ln relaciones entre fragmentos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) had several intents. The first is the label, and the others are metadata.</source>
        <translation>
            <numerusform>%Ln fila tenía varias intenciones. La primera es la etiqueta, y las demás, metadatos.</numerusform>
            <numerusform>%Ln filas tenían varias intenciones. La primera es la etiqueta, y las demás, metadatos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln prediction(s) of a model were not taken as labels.</source>
        <translation>
            <numerusform>%Ln predicción de un modelo no se tomó como etiqueta.</numerusform>
            <numerusform>%Ln predicciones de un modelo no se tomaron como etiquetas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) were rejected or ignored there, and were left out.</source>
        <translation>
            <numerusform>%Ln fila estaba rechazada o ignorada allí y se excluyó.</numerusform>
            <numerusform>%Ln filas estaban rechazadas o ignoradas allí y se excluyeron.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) had no text, and were left out.</source>
        <translation>
            <numerusform>%Ln entrada no tenía texto y se excluyó.</numerusform>
            <numerusform>%Ln entradas no tenían texto y se excluyeron.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pattern(s) or template(s) are no utterances, and were left out.</source>
        <translation>
            <numerusform>%Ln patrón o plantilla no es un enunciado y se excluyó.</numerusform>
            <numerusform>%Ln patrones o plantillas no son enunciados y se excluyeron.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) have no intent, which this format needs, and were left out.</source>
        <translation>
            <numerusform>%Ln fila no tiene intención, que este formato requiere, y se excluyó.</numerusform>
            <numerusform>%Ln filas no tienen intención, que este formato requiere, y se excluyeron.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln name(s) were respelt, since the format forbids them or would mix them up.</source>
        <translation>
            <numerusform>Se reescribió %Ln nombre, ya que el formato lo prohíbe o lo confundiría.</numerusform>
            <numerusform>Se reescribieron %Ln nombres, ya que el formato los prohíbe o los confundiría.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The format has no place for the domain of %Ln row(s).</source>
        <translation>
            <numerusform>El formato no tiene dónde guardar el dominio de %Ln fila.</numerusform>
            <numerusform>El formato no tiene dónde guardar el dominio de %Ln filas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The format has no place for the metadata of %Ln row(s).</source>
        <translation>
            <numerusform>El formato no tiene dónde guardar los metadatos de %Ln fila.</numerusform>
            <numerusform>El formato no tiene dónde guardar los metadatos de %Ln filas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The format has no place for the role, group, value or other details of %Ln span(s).</source>
        <translation>
            <numerusform>El formato no tiene dónde guardar el rol, el grupo, el valor u otros detalles de %Ln fragmento.</numerusform>
            <numerusform>El formato no tiene dónde guardar el rol, el grupo, el valor u otros detalles de %Ln fragmentos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nobody has looked for slots in %Ln row(s). The format shows them as having none.</source>
        <translation>
            <numerusform>Nadie ha buscado slots en %Ln fila. El formato la muestra como si no tuviera ninguno.</numerusform>
            <numerusform>Nadie ha buscado slots en %Ln filas. El formato las muestra como si no tuvieran ninguno.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The format has no place for %Ln list(s) of synonyms, patterns or values.</source>
        <translation>
            <numerusform>El formato no tiene dónde guardar %Ln lista de sinónimos, patrones o valores.</numerusform>
            <numerusform>El formato no tiene dónde guardar %Ln listas de sinónimos, patrones o valores.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The format cannot hold the line breaks or spacing of %Ln text(s). They have single spaces.</source>
        <translation>
            <numerusform>El formato no admite los saltos de línea o el espaciado de %Ln texto. Queda con espacios simples.</numerusform>
            <numerusform>El formato no admite los saltos de línea o el espaciado de %Ln textos. Quedan con espacios simples.</numerusform>
        </translation>
    </message>
    <message>
        <source>the mark “[%1 : …]” is empty or never closed</source>
        <translation>la marca «[%1 : …]» está vacía o no se cierra</translation>
    </message>
    <message numerus="yes">
        <source>In %Ln row(s) the text differs from the one with the marks. That one was taken, and the other is metadata.</source>
        <translation>
            <numerusform>En %Ln fila, el texto difiere del que lleva las marcas. Se tomó este último, y el otro es un metadato.</numerusform>
            <numerusform>En %Ln filas, el texto difiere del que lleva las marcas. Se tomó este último, y el otro es un metadato.</numerusform>
        </translation>
    </message>
    <message>
        <source>None of these rows has an intent, which that format needs.</source>
        <translation>Ninguna de estas filas tiene intención, y ese formato la requiere.</translation>
    </message>
    <message>
        <source>That format has several files, so it cannot go to standard output.</source>
        <translation>Ese formato tiene varios archivos, así que no puede ir a la salida estándar.</translation>
    </message>
    <message>
        <source>it is a file, and that format is a folder</source>
        <translation>es un archivo, y ese formato es una carpeta</translation>
    </message>
    <message>
        <source>it holds “%1”, which is no part of this export. Choose a new folder</source>
        <translation>contiene «%1», que no forma parte de esta exportación. Elija una carpeta nueva</translation>
    </message>
    <message>
        <source>the folder cannot be replaced</source>
        <translation>no se puede reemplazar la carpeta</translation>
    </message>
    <message>
        <source>the folder cannot be made</source>
        <translation>no se puede crear la carpeta</translation>
    </message>
    <message>
        <source>standard output</source>
        <translation>la salida estándar</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>No se puede escribir %1: %2</translation>
    </message>
    <message>
        <source>An utterance on each line</source>
        <translation>Un enunciado por línea</translation>
    </message>
    <message>
        <source>either of “%1” and “%2” could be the truth; name them “truth” and “predicted”</source>
        <translation>tanto «%1» como «%2» podría ser el valor real; llámelas «truth» y «predicted»</translation>
    </message>
    <message>
        <source>found no header with the columns “truth”, “predicted” and “confidence”</source>
        <translation>no se encontró un encabezado con las columnas «truth», «predicted» y «confidence»</translation>
    </message>
    <message>
        <source>there is no column “%1”; predictions need “truth”, “predicted” and “confidence”</source>
        <translation>no existe la columna «%1»; las predicciones necesitan «truth», «predicted» y «confidence»</translation>
    </message>
    <message>
        <source>Only one sheet of the workbook was read: %1.</source>
        <translation>Solo se leyó una hoja del libro: %1.</translation>
    </message>
    <message>
        <source>There are no predictions in %1.</source>
        <translation>No hay predicciones en %1.</translation>
    </message>
    <message>
        <source>Also read %1, the other half of Rasa&apos;s results.</source>
        <translation>También se leyó %1, la otra mitad de los resultados de Rasa.</translation>
    </message>
    <message>
        <source>Every prediction in %1 is wrong. It may list only the errors, or name the intents in two ways.</source>
        <translation>Todas las predicciones de %1 son erróneas. Puede que solo incluya los errores, o que nombre las intenciones de dos maneras.</translation>
    </message>
    <message>
        <source>In %1, entities that overlap an earlier one were left out: %L2 in all.</source>
        <translation>En %1 se excluyeron las entidades que se superponen a una anterior: %L2 en total.</translation>
    </message>
    <message>
        <source>The predictions cannot be used. Mend or remove the bad rows.</source>
        <translation>No se pueden usar las predicciones. Corrija o quite las filas erróneas.</translation>
    </message>
    <message>
        <source>the row has neither “predicted” nor “confidence”</source>
        <translation>la fila no tiene «predicted» ni «confidence»</translation>
    </message>
    <message>
        <source>“%1” must be a string or a number</source>
        <translation>«%1» debe ser una cadena o un número</translation>
    </message>
    <message>
        <source>“%1” has neither “intent” nor “name”</source>
        <translation>«%1» no tiene «intent» ni «name»</translation>
    </message>
    <message>
        <source>item %1: %2</source>
        <translation>elemento %1: %2</translation>
    </message>
    <message>
        <source>the prediction has no confidence</source>
        <translation>la predicción no tiene confianza</translation>
    </message>
    <message>
        <source>the confidence “%1” is more than 1; a percentage needs its % sign</source>
        <translation>la confianza «%1» es mayor que 1; un porcentaje necesita su signo %</translation>
    </message>
    <message>
        <source>the confidence “%1” is not a number from 0 to 1</source>
        <translation>la confianza «%1» no es un número de 0 a 1</translation>
    </message>
    <message>
        <source>there are more than %L1 intents</source>
        <translation>hay más de %L1 intenciones</translation>
    </message>
    <message>
        <source>there are more than %L1 predictions</source>
        <translation>hay más de %L1 predicciones</translation>
    </message>
    <message>
        <source>The folder %1 has neither intent_errors.json nor intent_successes.json. Name a file of predictions, or write those with “rasa test nlu --successes”.</source>
        <translation>La carpeta %1 no tiene intent_errors.json ni intent_successes.json. Indique un archivo de predicciones, o genérelos con «rasa test nlu --successes».</translation>
    </message>
    <message>
        <source>Rasa&apos;s results in %1 hold only the wrong predictions, as they do by default. Run “rasa test nlu --successes” to get intent_successes.json too.</source>
        <translation>Los resultados de Rasa en %1 solo contienen las predicciones erróneas, como es lo predeterminado. Ejecute «rasa test nlu --successes» para obtener también intent_successes.json.</translation>
    </message>
    <message>
        <source>Rasa&apos;s report in %1 counts %L2 rows, but the predictions there have %L3. A file may be missing, or left from another run.</source>
        <translation>El informe de Rasa en %1 cuenta %L2 filas, pero sus predicciones tienen %L3. Puede que falte un archivo, o que quede uno de otra ejecución.</translation>
    </message>
    <message>
        <source>Rasa&apos;s results in %1 hold no wrong prediction. Unless the model made none, intent_errors.json is missing.</source>
        <translation>Los resultados de Rasa en %1 no contienen ninguna predicción errónea. Salvo que el modelo no haya fallado, falta intent_errors.json.</translation>
    </message>
    <message>
        <source>the row has more than %L1 cells</source>
        <translation>la fila tiene más de %L1 celdas</translation>
    </message>
    <message>
        <source>a quoted cell is not closed properly</source>
        <translation>una celda entre comillas no se cierra bien</translation>
    </message>
    <message>
        <source>found no header with a column for the worker and one for the answer</source>
        <translation>no se encontró un encabezado con una columna para el participante y otra para la respuesta</translation>
    </message>
    <message>
        <source>it is not clear which columns hold the answers</source>
        <translation>no está claro qué columnas contienen las respuestas</translation>
    </message>
    <message>
        <source>it is not clear which column holds the worker</source>
        <translation>no está claro qué columna contiene al participante</translation>
    </message>
    <message>
        <source>the answer has no worker</source>
        <translation>la respuesta no tiene participante</translation>
    </message>
    <message>
        <source>%1; name one of: %2</source>
        <translation>%1; indique una de estas: %2</translation>
    </message>
    <message>
        <source>one import can hold %L1 answers</source>
        <translation>una importación puede tener hasta %L1 respuestas</translation>
    </message>
    <message>
        <source>the span %1 has no label</source>
        <translation>el fragmento %1 no tiene etiqueta</translation>
    </message>
    <message numerus="yes">
        <source>the span %1 is out of range: the text has %n character(s)</source>
        <translation>
            <numerusform>el fragmento %1 está fuera de rango: el texto tiene %n carácter</numerusform>
            <numerusform>el fragmento %1 está fuera de rango: el texto tiene %n caracteres</numerusform>
        </translation>
    </message>
    <message>
        <source>the span %1 does not end after its start</source>
        <translation>el fragmento %1 no termina después de su inicio</translation>
    </message>
    <message>
        <source>the spans %1 and %2 overlap</source>
        <translation>los fragmentos %1 y %2 se superponen</translation>
    </message>
    <message>
        <source>a name is longer than %1 characters</source>
        <translation>un nombre tiene más de %1 caracteres</translation>
    </message>
    <message>
        <source>a name holds a line break or another control character</source>
        <translation>un nombre contiene un salto de línea u otro carácter de control</translation>
    </message>
    <message>
        <source>Cannot use that name: %1.</source>
        <translation>No se puede usar ese nombre: %1.</translation>
    </message>
    <message>
        <source>the text is longer than %L1 characters</source>
        <translation>el texto tiene más de %L1 caracteres</translation>
    </message>
    <message>
        <source>the text holds the character U+0000</source>
        <translation>el texto contiene el carácter U+0000</translation>
    </message>
    <message>
        <source>the offset %1 is inside a character</source>
        <translation>la posición %1 está dentro de un carácter</translation>
    </message>
    <message numerus="yes">
        <source>the row has %n cell(s), but the header has %1</source>
        <translation>
            <numerusform>la fila tiene %n celda, pero el encabezado tiene %1</numerusform>
            <numerusform>la fila tiene %n celdas, pero el encabezado tiene %1</numerusform>
        </translation>
    </message>
    <message>
        <source>found no header with a column of utterances; add a first row such as “text,intent”, or say which column is what, as in --column text=1 --column intent=2</source>
        <translation>no se encontró un encabezado con una columna de enunciados; añada una primera fila como «text,intent», o indique qué es cada columna, como en --column text=1 --column intent=2</translation>
    </message>
    <message>
        <source>--column knows no “%1”, only text, domain, intent and slots, and in a transcript speaker, conversation, time, channel and confidence</source>
        <translation>--column no conoce «%1», solo text, domain, intent y slots, y en una transcripción, speaker, conversation, time, channel y confidence</translation>
    </message>
    <message>
        <source>no one column is “%1”; give --column a number from 1, or one of: %2</source>
        <translation>no hay una única columna «%1»; dé a --column un número a partir de 1, o una de estas: %2</translation>
    </message>
    <message>
        <source>the columns “%1” and “%2” could both be “%3”; give that name to the right one alone, or say which, as in --column %3=%4</source>
        <translation>tanto la columna «%1» como «%2» podrían ser «%3»; dé ese nombre solo a la correcta, o indique cuál es, como en --column %3=%4</translation>
    </message>
    <message>
        <source>the marks in “%1” are on other texts than those in “%2”; to do without them, add --column slots=</source>
        <translation>las marcas de «%1» están sobre textos distintos de los de «%2»; para prescindir de ellas, añada --column slots=</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) have a column or key that may hold labels, and it stayed metadata. To read it as the intent, name it, as in --column intent=topic.</source>
        <translation>
            <numerusform>%Ln archivo tiene una columna o clave que quizá contenga etiquetas, y quedó como metadato. Para leerla como intención, indíquela, como en --column intent=topic.</numerusform>
            <numerusform>%Ln archivos tienen una columna o clave que quizá contenga etiquetas, y quedó como metadato. Para leerla como intención, indíquela, como en --column intent=topic.</numerusform>
        </translation>
    </message>
    <message>
        <source>The metadata would need more than %L1 columns. Export JSON Lines instead.</source>
        <translation>Los metadatos necesitarían más de %L1 columnas. Exporte en JSON Lines.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln other sheet(s) of the workbook were not read. Name one with --sheet.</source>
        <translation>
            <numerusform>No se leyó %Ln hoja más del libro. Indique una con --sheet.</numerusform>
            <numerusform>No se leyeron %Ln hojas más del libro. Indique una con --sheet.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is %2, which Gleaner does not read. Save it as .xlsx or CSV.</source>
        <translation>%1 es %2, que Gleaner no lee. Guárdelo como .xlsx o CSV.</translation>
    </message>
    <message>
        <source>an OpenDocument spreadsheet</source>
        <translation>una hoja de cálculo OpenDocument</translation>
    </message>
    <message>
        <source>a binary workbook</source>
        <translation>un libro binario</translation>
    </message>
    <message>
        <source>an Excel 97–2003 workbook or one with a password</source>
        <translation>un libro de Excel 97–2003 o con contraseña</translation>
    </message>
    <message>
        <source>a workbook or an archive must be a file of its own, and not packed</source>
        <translation>un libro o un zip debe ser un archivo independiente, sin volver a comprimir</translation>
    </message>
    <message>
        <source>%1 has no sheet “%2”. Its sheets are %3.</source>
        <translation>%1 no tiene la hoja «%2». Sus hojas son %3.</translation>
    </message>
    <message>
        <source>the columns “%1” and “%2” could both be “%3”; give that name to the right one alone</source>
        <translation>tanto la columna «%1» como «%2» podrían ser «%3»; dé ese nombre solo a la correcta</translation>
    </message>
    <message numerus="yes">
        <source>%Ln closing row(s) of totals are no utterances, and were left out.</source>
        <translation>
            <numerusform>%Ln fila final de totales no es un enunciado y se excluyó.</numerusform>
            <numerusform>%Ln filas finales de totales no son enunciados y se excluyeron.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln table(s) showed no header, so the first row was read as data. If it is a header, give --column its names.</source>
        <translation>
            <numerusform>%Ln tabla no mostraba encabezado, así que la primera fila se leyó como datos. Si es un encabezado, dé sus nombres a --column.</numerusform>
            <numerusform>%Ln tablas no mostraban encabezado, así que la primera fila se leyó como datos. Si es un encabezado, dé sus nombres a --column.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln text(s) seem to have [slot : value] marks, which stayed text. To read them, name that column with --column slots=.</source>
        <translation>
            <numerusform>%Ln texto parece tener marcas [slot : value], que quedaron como texto. Para leerlas, indique esa columna con --column slots=.</numerusform>
            <numerusform>%Ln textos parecen tener marcas [slot : value], que quedaron como texto. Para leerlas, indique esa columna con --column slots=.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln text(s) seem to have Rasa&apos;s [value](slot) marks, which stayed text. In a table, write [slot : value].</source>
        <translation>
            <numerusform>%Ln texto parece tener marcas [value](slot) de Rasa, que quedaron como texto. En una tabla, escriba [slot : value].</numerusform>
            <numerusform>%Ln textos parecen tener marcas [value](slot) de Rasa, que quedaron como texto. En una tabla, escriba [slot : value].</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) have a spreadsheet&apos;s error, such as #NAME?, as their text or label. It was read as it stands.</source>
        <translation>
            <numerusform>%Ln fila tiene un error de hoja de cálculo, como #NAME?, por texto o etiqueta. Se leyó tal cual.</numerusform>
            <numerusform>%Ln filas tienen un error de hoja de cálculo, como #NAME?, por texto o etiqueta. Se leyó tal cual.</numerusform>
        </translation>
    </message>
    <message>
        <source>Comma-separated table</source>
        <translation>Tabla separada por comas</translation>
    </message>
    <message>
        <source>Tab-separated table</source>
        <translation>Tabla separada por tabulaciones</translation>
    </message>
    <message>
        <source>this is a table from Label Studio, whose answers Gleaner reads only from its JSON export; export the project as JSON, or use --format to read this as a plain table</source>
        <translation>es una tabla de Label Studio, cuyas respuestas Gleaner solo lee de su exportación JSON; exporte el proyecto como JSON, o use --format para leerla como tabla simple</translation>
    </message>
    <message>
        <source>there is no column “%1”; votes need “item”, “worker” and “label”</source>
        <translation>no existe la columna «%1»; los votos necesitan «item», «worker» y «label»</translation>
    </message>
    <message>
        <source>the vote has no item</source>
        <translation>el voto no tiene elemento</translation>
    </message>
    <message>
        <source>the vote has no worker</source>
        <translation>el voto no tiene participante</translation>
    </message>
    <message>
        <source>found no header with the columns “item”, “worker” and “label”</source>
        <translation>no se encontró un encabezado con las columnas «item», «worker» y «label»</translation>
    </message>
    <message>
        <source>No votes were counted. Mend or remove the bad rows.</source>
        <translation>No se contó ningún voto. Corrija o quite las filas erróneas.</translation>
    </message>
    <message>
        <source>“%1” is “%2”, but must be one of these: %3</source>
        <translation>«%1» es «%2», pero debe ser uno de estos: %3</translation>
    </message>
    <message>
        <source>Row %L1 has a cell of more than the 32,767 characters that Excel allows. Export CSV or JSON Lines instead.</source>
        <translation>La fila %L1 tiene una celda con más de los 32 767 caracteres que permite Excel. Exporte en CSV o JSON Lines.</translation>
    </message>
    <message>
        <source>the temporary folder is full or cannot be written</source>
        <translation>la carpeta temporal está llena o no se puede escribir en ella</translation>
    </message>
    <message>
        <source>a workbook is packed already, so leave out “.gz”</source>
        <translation>un libro ya está comprimido, así que quite «.gz»</translation>
    </message>
    <message>
        <source>A sheet holds %L1 rows below its header, and there are %L2. Export CSV or JSON Lines instead.</source>
        <translation>En una hoja caben %L1 filas bajo el encabezado, y hay %L2. Exporte en CSV o JSON Lines.</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Libro de Excel</translation>
    </message>
    <message>
        <source>the row after row %1 is out of place.</source>
        <translation>la fila que sigue a la fila %1 está fuera de lugar.</translation>
    </message>
    <message>
        <source>row %1 is longer than %2 MiB.</source>
        <translation>la fila %1 ocupa más de %2 MiB.</translation>
    </message>
    <message>
        <source>%1 has more than %L2 sheets.</source>
        <translation>%1 tiene más de %L2 hojas.</translation>
    </message>
    <message>
        <source>%1 has no sheet with cells.</source>
        <translation>%1 no tiene ninguna hoja con celdas.</translation>
    </message>
    <message>
        <source>%1 is damaged: %2</source>
        <translation>%1 está dañado: %2</translation>
    </message>
    <message>
        <source>the text of a cell is missing.</source>
        <translation>falta el texto de una celda.</translation>
    </message>
    <message>
        <source>%1 has more than %2 GiB of text.</source>
        <translation>%1 tiene más de %2 GiB de texto.</translation>
    </message>
    <message>
        <source>no spreadsheet writes such XML.</source>
        <translation>ninguna hoja de cálculo escribe un XML así.</translation>
    </message>
    <message>
        <source>a cell is longer than %1 MiB.</source>
        <translation>una celda ocupa más de %1 MiB.</translation>
    </message>
    <message>
        <source>the YAML has more than %L1 TAG directives</source>
        <translation>el YAML tiene más de %L1 directivas TAG</translation>
    </message>
    <message>
        <source>broken YAML: %1</source>
        <translation>YAML mal formado: %1</translation>
    </message>
    <message>
        <source>broken YAML: %1, in what begins on line %2</source>
        <translation>YAML mal formado: %1, en lo que empieza en la línea %2</translation>
    </message>
    <message>
        <source>the YAML is nested more than %1 deep</source>
        <translation>el YAML se anida en más de %1 niveles</translation>
    </message>
    <message>
        <source>the alias “*%1” has no finished anchor before it</source>
        <translation>el alias «*%1» no tiene antes un ancla completa</translation>
    </message>
    <message>
        <source>aliases repeat more than %1 MiB</source>
        <translation>los alias repiten más de %1 MiB</translation>
    </message>
    <message>
        <source>a second YAML document begins here; put it in a file of its own</source>
        <translation>aquí empieza un segundo documento YAML; póngalo en un archivo aparte</translation>
    </message>
    <message>
        <source>it cannot be opened as a zip archive</source>
        <translation>no se puede abrir como archivo zip</translation>
    </message>
    <message>
        <source>The published model is damaged, or of another version of Gleaner.</source>
        <translation>El modelo publicado está dañado o es de otra versión de Gleaner.</translation>
    </message>
    <message>
        <source>Cannot write to the cache folder %1.</source>
        <translation>No se puede escribir en la carpeta de caché %1.</translation>
    </message>
    <message>
        <source>Indexing the pool</source>
        <translation>Indexando la reserva</translation>
    </message>
    <message>
        <source>The cache in %1 changed while it was being built. Try again.</source>
        <translation>La caché de %1 cambió mientras se creaba. Reinténtelo.</translation>
    </message>
    <message>
        <source>Cannot create the cache folder %1.</source>
        <translation>No se puede crear la carpeta de caché %1.</translation>
    </message>
    <message>
        <source>Cannot write the cache file %1: %2</source>
        <translation>No se puede escribir el archivo de caché %1: %2</translation>
    </message>
    <message>
        <source>One import can hold about four billion words. Split the input into several.</source>
        <translation>Una importación admite unos cuatro mil millones de palabras. Divida la entrada en varias.</translation>
    </message>
    <message>
        <source>Publishing the model</source>
        <translation>Publicando el modelo</translation>
    </message>
    <message>
        <source>%1 is a file, where each window trains its own model.</source>
        <translation>%1 es un archivo, donde cada ventana entrena su propio modelo.</translation>
    </message>
    <message>
        <source>Training the model</source>
        <translation>Entrenando el modelo</translation>
    </message>
    <message>
        <source>Counting votes</source>
        <translation>Contando votos</translation>
    </message>
    <message>
        <source>Cannot save this: %1.</source>
        <translation>No se puede guardar: %1.</translation>
    </message>
    <message>
        <source>A label needs a domain, and an intent or a span.</source>
        <translation>Una etiqueta necesita un dominio, y una intención o un fragmento.</translation>
    </message>
    <message>
        <source>“%1” has answered this row meanwhile. It is now %2.</source>
        <translation>«%1» respondió esta fila entretanto. Ahora es %2.</translation>
    </message>
    <message>
        <source>This row is deleted. Restore it on the data page first.</source>
        <translation>Esta fila está eliminada. Restáurela primero en la página Datos.</translation>
    </message>
    <message>
        <source>“%1” has seen the answers on the review page, and can decide the row there</source>
        <translation>«%1» vio las respuestas en la página Revisión, y puede decidir la fila allí</translation>
    </message>
    <message>
        <source>“%1” has judged another&apos;s label of this row</source>
        <translation>«%1» juzgó la etiqueta que otra persona dio a esta fila</translation>
    </message>
    <message>
        <source>“%1” has read the inbox since this row got its label, so their answer is final</source>
        <translation>«%1» leyó el buzón después de que esta fila recibiera su etiqueta, así que su respuesta es definitiva</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>It reads like the requests that are unsupported.</source>
        <translation>Se parece a las peticiones no admitidas.</translation>
    </message>
    <message>
        <source>Going by the other rows, it is %1 and not %2.</source>
        <translation>Según las demás filas, es %1 y no %2.</translation>
    </message>
    <message>
        <source>“%1” looks like %2 and not %3.</source>
        <translation>«%1» parece %2 y no %3.</translation>
    </message>
    <message>
        <source>The span of %1 looks like “%2” and not “%3”.</source>
        <translation>El fragmento de %1 parece ser «%2» y no «%3».</translation>
    </message>
    <message>
        <source>“%1” looks like %2, and has no span.</source>
        <translation>«%1» parece %2, y no tiene fragmento.</translation>
    </message>
    <message>
        <source>“%1” is tagged as %2, and looks like no slot.</source>
        <translation>«%1» está etiquetado como %2, y no parece ningún slot.</translation>
    </message>
    <message>
        <source>The same text is also among the negatives.</source>
        <translation>El mismo texto está también entre los negativos.</translation>
    </message>
    <message numerus="yes">
        <source>The same text has the proposed label in %Ln other row(s).</source>
        <translation>
            <numerusform>El mismo texto tiene la etiqueta propuesta en %Ln fila más.</numerusform>
            <numerusform>El mismo texto tiene la etiqueta propuesta en %Ln filas más.</numerusform>
        </translation>
    </message>
    <message>
        <source>This phrase is tagged differently elsewhere</source>
        <translation>Esta frase está etiquetada de otro modo en otras filas</translation>
    </message>
    <message>
        <source>The intent may be wrong</source>
        <translation>La intención puede ser errónea</translation>
    </message>
    <message>
        <source>A span may have the wrong slot</source>
        <translation>Un fragmento puede tener el slot equivocado</translation>
    </message>
    <message>
        <source>A span may be too long or too short</source>
        <translation>Un fragmento puede ser muy largo o muy corto</translation>
    </message>
    <message>
        <source>A span may be missing</source>
        <translation>Puede faltar un fragmento</translation>
    </message>
    <message>
        <source>A span may be needless</source>
        <translation>Puede sobrar un fragmento</translation>
    </message>
    <message>
        <source>The same text has another label</source>
        <translation>El mismo texto tiene otra etiqueta</translation>
    </message>
    <message>
        <source>The domain’s other rows with “%1” are %2 to %3 for the fix.</source>
        <translation>Las demás filas del dominio con «%1» están %2 a %3 a favor de la corrección.</translation>
    </message>
    <message>
        <source>This row has been changed since the audit, so it stays as it is now.</source>
        <translation>Esta fila cambió después de la auditoría, así que se queda como está ahora.</translation>
    </message>
    <message>
        <source>Auditing</source>
        <translation>Auditando</translation>
    </message>
    <message>
        <source>There are no labels to audit. Import or tag some first.</source>
        <translation>No hay etiquetas que auditar. Importe o etiquete algunas filas primero.</translation>
    </message>
    <message>
        <source>Cannot remove the backup %1: %2</source>
        <translation>No se puede quitar la copia de seguridad %1: %2</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>Creación</translation>
    </message>
    <message>
        <source>Occasion</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>Changes so far</source>
        <translation>Cambios acumulados</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>before a new format</source>
        <translation>antes de un formato nuevo</translation>
    </message>
    <message>
        <source>during work</source>
        <translation>durante el trabajo</translation>
    </message>
    <message>
        <source>Backing up</source>
        <translation>Creando la copia</translation>
    </message>
    <message>
        <source>%1 is of an earlier version, and is brought up to date only after a backup. %2</source>
        <translation>%1 es de una versión anterior, y solo se actualiza tras una copia de seguridad. %2</translation>
    </message>
    <message>
        <source>The backup is restored as %1.</source>
        <translation>La copia de seguridad se restauró como %1.</translation>
    </message>
    <message>
        <source>The pool could not be taken from the project. %1</source>
        <translation>No se pudo tomar la reserva del proyecto. %1</translation>
    </message>
    <message>
        <source>It lacks rows of these files, so import them again: %1.</source>
        <translation>Le faltan filas de estos archivos, así que vuelva a importarlos: %1.</translation>
    </message>
    <message>
        <source>A backup is restored to a file. You can then move that to a server.</source>
        <translation>Una copia de seguridad se restaura en un archivo. Luego puede moverlo a un servidor.</translation>
    </message>
    <message>
        <source>There is no backup %1.</source>
        <translation>No existe la copia de seguridad %1.</translation>
    </message>
    <message>
        <source>Restoring</source>
        <translation>Restaurando</translation>
    </message>
    <message>
        <source>There is nothing to send: %1.</source>
        <translation>No hay nada que enviar: %1.</translation>
    </message>
    <message>
        <source>Batch %1 has nothing left for “%2”.</source>
        <translation>En el lote %1 no queda nada para «%2».</translation>
    </message>
    <message>
        <source>%1 is not a batch that was sent from this project.</source>
        <translation>%1 no es un lote enviado desde este proyecto.</translation>
    </message>
    <message>
        <source>%1 is the name of a project, which has no other format.</source>
        <translation>%1 es el nombre de un proyecto, que no tiene otro formato.</translation>
    </message>
    <message>
        <source>A batch goes out as a project, as rows, as a table, or to Label Studio, doccano or Prodigy.</source>
        <translation>Un lote se envía como proyecto, como filas, como tabla, o a Label Studio, doccano o Prodigy.</translation>
    </message>
    <message>
        <source>The batch has labels to judge, and doccano has no place for a vote. Choose another format.</source>
        <translation>El lote tiene etiquetas por juzgar, y doccano no tiene dónde guardar un voto. Elija otro formato.</translation>
    </message>
    <message>
        <source>%1 already exists, and may hold someone&apos;s work. Choose another name.</source>
        <translation>%1 ya existe y puede contener el trabajo de alguien. Elija otro nombre.</translation>
    </message>
    <message>
        <source>Writing the batch</source>
        <translation>Escribiendo el lote</translation>
    </message>
    <message>
        <source>There is no bot %1.</source>
        <translation>No existe el bot %1.</translation>
    </message>
    <message>
        <source>The bot&apos;s rows were changed while this import ran. Try again.</source>
        <translation>Las filas del bot cambiaron durante esta importación. Reinténtelo.</translation>
    </message>
    <message>
        <source>To be a later state of bot %1, the import must be one bot&apos;s file or folder, for training.</source>
        <translation>Para ser una nueva versión del bot %1, la importación debe ser el archivo o la carpeta de un solo bot, para entrenamiento.</translation>
    </message>
    <message>
        <source>Relabelled “%1” from %2 to %3.</source>
        <translation>Se reetiquetó «%1» de %2 a %3.</translation>
    </message>
    <message>
        <source>Added “%1” as %2.</source>
        <translation>Se añadió «%1» como %2.</translation>
    </message>
    <message>
        <source>Removed “%1” from %2.</source>
        <translation>Se quitó «%1» de %2.</translation>
    </message>
    <message>
        <source>Checking the file</source>
        <translation>Verificando el archivo</translation>
    </message>
    <message>
        <source>The file is damaged: %1</source>
        <translation>El archivo está dañado: %1</translation>
    </message>
    <message>
        <source>Rows of the table “%1” refer to rows that “%2” lacks: %3.</source>
        <translation>Hay filas de la tabla «%1» que remiten a filas que faltan en «%2»: %3.</translation>
    </message>
    <message>
        <source>The pool rows of import %1 should be %2, and are %3.</source>
        <translation>Las filas de reserva de la importación %1 deberían ser %2, y son %3.</translation>
    </message>
    <message>
        <source>Checking the labels</source>
        <translation>Verificando las etiquetas</translation>
    </message>
    <message>
        <source>Rows whose label or state does not follow from their history: %1. The first is “%2”.</source>
        <translation>Filas cuya etiqueta o estado no concuerda con su historial: %1. La primera es «%2».</translation>
    </message>
    <message>
        <source>unsupported</source>
        <translation>no admitido</translation>
    </message>
    <message>
        <source>junk</source>
        <translation>basura</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>omitido</translation>
    </message>
    <message>
        <source>without a label</source>
        <translation>sin etiqueta</translation>
    </message>
    <message>
        <source>%1: “%2”</source>
        <translation>%1: «%2»</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Nothing was saved. To replace that, do it once more.</source>
        <translation>No se guardó nada. Para reemplazarlo, hágalo una vez más.</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Usuario</translation>
    </message>
    <message>
        <source>Cannot use “%1”: %2.</source>
        <translation>No se puede usar «%1»: %2.</translation>
    </message>
    <message>
        <source>Reading the labels</source>
        <translation>Leyendo las etiquetas</translation>
    </message>
    <message>
        <source>“%1” is a preset, and stays as it is.</source>
        <translation>«%1» es predefinido y no se puede cambiar.</translation>
    </message>
    <message>
        <source>There is no cost model “%1”. These there are: %2.</source>
        <translation>No existe el modelo de costos «%1». Existen estos: %2.</translation>
    </message>
    <message>
        <source>the presets</source>
        <translation>los predefinidos</translation>
    </message>
    <message>
        <source>A cost model needs a name.</source>
        <translation>Un modelo de costos necesita un nombre.</translation>
    </message>
    <message>
        <source>Another job is called “%1”.</source>
        <translation>Ya hay otra campaña llamada «%1».</translation>
    </message>
    <message>
        <source>The job has not been started.</source>
        <translation>La campaña no se ha iniciado.</translation>
    </message>
    <message>
        <source>They did all their tasks.</source>
        <translation>Hizo todas sus tareas.</translation>
    </message>
    <message>
        <source>They chose to stop.</source>
        <translation>Decidió parar.</translation>
    </message>
    <message>
        <source>There was no work left for them.</source>
        <translation>No le quedaban tareas.</translation>
    </message>
    <message>
        <source>They did not qualify.</source>
        <translation>No superó la calificación.</translation>
    </message>
    <message>
        <source>They failed the hidden checks, or were set aside.</source>
        <translation>Falló los controles ocultos, o se apartó su trabajo.</translation>
    </message>
    <message>
        <source>The project has no crowd job yet.</source>
        <translation>El proyecto aún no tiene campañas.</translation>
    </message>
    <message>
        <source>There is no job “%1”. The jobs are: %2.</source>
        <translation>No existe la campaña «%1». Las campañas son: %2.</translation>
    </message>
    <message>
        <source>Job %1</source>
        <translation>Campaña %1</translation>
    </message>
    <message>
        <source>The job is running. Pause it to change it.</source>
        <translation>La campaña está en curso. Páusela para cambiarla.</translation>
    </message>
    <message>
        <source>Someone else has changed this job meanwhile.</source>
        <translation>Otra persona cambió esta campaña entretanto.</translation>
    </message>
    <message>
        <source>The job has been started for “%1”, so its domain stays. Rename that in the schema, or make another job.</source>
        <translation>La campaña se inició para «%1», así que su dominio no cambia. Renómbrelo en el esquema, o cree otra campaña.</translation>
    </message>
    <message>
        <source>The job has been started, so it stays as the record of its workers. You can close it.</source>
        <translation>La campaña ya se inició, así que se conserva como registro de sus participantes. Puede finalizarla.</translation>
    </message>
    <message>
        <source>Invite from 1 to %L1 workers at once.</source>
        <translation>Invite de 1 a %L1 participantes a la vez.</translation>
    </message>
    <message>
        <source>The job has no worker “%1”.</source>
        <translation>La campaña no tiene al participante «%1».</translation>
    </message>
    <message>
        <source>The job never gave the code “%1”.</source>
        <translation>La campaña nunca dio el código «%1».</translation>
    </message>
    <message numerus="yes">
        <source>It stands for %Ln answer(s) of “%1”.</source>
        <translation>
            <numerusform>Corresponde a %Ln respuesta de «%1».</numerusform>
            <numerusform>Corresponde a %Ln respuestas de «%1».</numerusform>
        </translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Borrador</translation>
    </message>
    <message>
        <source>Pilot</source>
        <translation>Piloto</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>En curso</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Finalizada</translation>
    </message>
    <message>
        <source>Generating synthetic utterances</source>
        <translation>Generando enunciados sintéticos</translation>
    </message>
    <message>
        <source>Name an intent and its domain.</source>
        <translation>Indique una intención y su dominio.</translation>
    </message>
    <message>
        <source>The rows of this cluster have been taken or removed meanwhile. Search again.</source>
        <translation>Las filas de este grupo se tomaron o se quitaron entretanto. Busque de nuevo.</translation>
    </message>
    <message>
        <source>No open utterance is within these limits.</source>
        <translation>No hay enunciados disponibles dentro de estos límites.</translation>
    </message>
    <message>
        <source>The pool has no open utterances to search. Import some first.</source>
        <translation>La reserva no tiene enunciados disponibles en los que buscar. Importe algunos primero.</translation>
    </message>
    <message numerus="yes">
        <source>No cluster among the %Ln unlabelled utterance(s) stands apart from the known intents.</source>
        <translation>
            <numerusform>En %Ln enunciado sin etiquetar, ningún grupo se distingue de las intenciones conocidas.</numerusform>
            <numerusform>En %Ln enunciados sin etiquetar, ningún grupo se distingue de las intenciones conocidas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Searched a sample of %L1 from %Ln unlabelled utterance(s). Sizes are estimates for them all.</source>
        <translation>
            <numerusform>Se buscó en una muestra de %L1 de %Ln enunciado sin etiquetar. Los tamaños son estimaciones para el total.</numerusform>
            <numerusform>Se buscó en una muestra de %L1 de %Ln enunciados sin etiquetar. Los tamaños son estimaciones para el total.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Searched %Ln unlabelled utterance(s).</source>
        <translation>
            <numerusform>Se buscó en %Ln enunciado sin etiquetar.</numerusform>
            <numerusform>Se buscó en %Ln enunciados sin etiquetar.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no domain “%1”.</source>
        <translation>No existe el dominio «%1».</translation>
    </message>
    <message numerus="yes">
        <source>The grammar adds %n name(s) to the schema.</source>
        <translation>
            <numerusform>La gramática añade %n nombre al esquema.</numerusform>
            <numerusform>La gramática añade %n nombres al esquema.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no built-in lists for the language “%1”, so these need your own: %2.</source>
        <translation>No hay listas integradas para el idioma «%1», así que debe aportar las suyas para: %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n slot(s)</source>
        <translation>
            <numerusform>%n slot</numerusform>
            <numerusform>%n slots</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has %Ln value(s) for %2.</source>
        <translation>
            <numerusform>%1 tiene %Ln valor para %2.</numerusform>
            <numerusform>%1 tiene %Ln valores para %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Values are not replaced, so lists fill only a grammar&apos;s slots that have no rule.</source>
        <translation>No se reemplazan valores, así que las listas solo llenan los slots sin regla de una gramática.</translation>
    </message>
    <message>
        <source>Labels or names have changed since the preview. Preview again.</source>
        <translation>Hay etiquetas o nombres que cambiaron desde la vista previa. Vuelva a previsualizar.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Intent</source>
        <translation>Intención</translation>
    </message>
    <message>
        <source>Slots</source>
        <translation>Slots</translation>
    </message>
    <message>
        <source>Made by</source>
        <translation>Generada por</translation>
    </message>
    <message>
        <source>One enrichment makes from 1 to %L1 rows.</source>
        <translation>Un enriquecimiento crea de 1 a %L1 filas.</translation>
    </message>
    <message>
        <source>There are no training rows to start from. Import or tag some, or expand a grammar.</source>
        <translation>No hay filas de entrenamiento de las que partir. Importe o etiquete algunas, o expanda una gramática.</translation>
    </message>
    <message>
        <source>These settings make no row that the project does not have.</source>
        <translation>Estos ajustes no crean ninguna fila que el proyecto no tenga ya.</translation>
    </message>
    <message numerus="yes">
        <source>These settings give only %Ln new row(s).</source>
        <translation>
            <numerusform>Estos ajustes solo dan %Ln fila nueva.</numerusform>
            <numerusform>Estos ajustes solo dan %Ln filas nuevas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Storing</source>
        <translation>Guardando</translation>
    </message>
    <message>
        <source>Texts have been purged since the preview. Preview again.</source>
        <translation>Se purgaron textos desde la vista previa. Vuelva a previsualizar.</translation>
    </message>
    <message>
        <source>Enrichment</source>
        <translation>Enriquecimiento</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Conservado</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Por</translation>
    </message>
    <message>
        <source>With</source>
        <translation>Con</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>Rows made</source>
        <translation>Filas generadas</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Quedan</translation>
    </message>
    <message>
        <source>There is no enrichment %1.</source>
        <translation>No existe el enriquecimiento %1.</translation>
    </message>
    <message>
        <source>Removing</source>
        <translation>Quitando</translation>
    </message>
    <message>
        <source>No row to measure on has an intent or a slot.</source>
        <translation>Ninguna de las filas para medir tiene intención ni slots.</translation>
    </message>
    <message>
        <source>With these rows the slot error rate goes from %1 to %2, which may be chance.</source>
        <translation>Con estas filas, la tasa de error de slots pasa del %1 al %2, lo que puede ser azar.</translation>
    </message>
    <message>
        <source>These rows help: the slot error rate falls from %1 to %2.</source>
        <translation>Estas filas ayudan: la tasa de error de slots baja del %1 al %2.</translation>
    </message>
    <message>
        <source>These rows do harm: the slot error rate rises from %1 to %2.</source>
        <translation>Estas filas perjudican: la tasa de error de slots sube del %1 al %2.</translation>
    </message>
    <message>
        <source>Out-of-scope rows that the model takes in go from %1 to %2.</source>
        <translation>Las filas fuera de alcance que el modelo acepta pasan de %1 a %2.</translation>
    </message>
    <message>
        <source>There are no test rows, so this is cross-validated: each label is predicted without the rows that were made from it.</source>
        <translation>No hay filas de prueba, así que se usa validación cruzada: cada etiqueta se predice sin las filas generadas a partir de ella.</translation>
    </message>
    <message>
        <source>Domain</source>
        <translation>Dominio</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>SER before</source>
        <translation>SER antes</translation>
    </message>
    <message>
        <source>SER after</source>
        <translation>SER después</translation>
    </message>
    <message>
        <source>ΔSER</source>
        <translation>ΔSER</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>%1 exists, and is not an unchanged export of this project.</source>
        <translation>%1 ya existe, y no es una exportación intacta de este proyecto.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) of a fallback intent go with the training rows only into a bot. Export the negatives for them.</source>
        <translation>
            <numerusform>%Ln fila de una intención de fallback solo acompaña a las de entrenamiento al exportar a un bot. Para obtenerla, exporte los negativos.</numerusform>
            <numerusform>%Ln filas de una intención de fallback solo acompañan a las de entrenamiento al exportar a un bot. Para obtenerlas, exporte los negativos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Exportando</translation>
    </message>
    <message>
        <source>A snapshot holds only the training data.</source>
        <translation>Una instantánea solo contiene los datos de entrenamiento.</translation>
    </message>
    <message>
        <source>A bot takes accepted labels only. Export people&apos;s work as rows, as a table or to a labelling tool.</source>
        <translation>Un bot solo admite etiquetas aceptadas. Exporte el trabajo de las personas como filas, como tabla o a una herramienta de etiquetado.</translation>
    </message>
    <message>
        <source>Left out %L1 as pending and %L2 as disputed.</source>
        <translation>Excluidas por estar pendientes: %L1; por estar en disputa: %L2.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln went out without slots, since those are disputed.</source>
        <translation>
            <numerusform>%Ln se exportó sin slots, ya que estos están en disputa.</numerusform>
            <numerusform>%Ln se exportaron sin slots, ya que estos están en disputa.</numerusform>
        </translation>
    </message>
    <message>
        <source>Of these, %L1 are test rows too. For a model that you will measure, export the untested training data.</source>
        <translation>De ellas, %L1 también son filas de prueba. Para un modelo que vaya a medir, exporte el entrenamiento sin textos de prueba.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln negative(s) went out under the bot&apos;s intent for what is out of scope.</source>
        <translation>
            <numerusform>%Ln negativo se exportó con la intención del bot para lo que está fuera de alcance.</numerusform>
            <numerusform>%Ln negativos se exportaron con la intención del bot para lo que está fuera de alcance.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) have been purged since the snapshot was made.</source>
        <translation>
            <numerusform>Se purgó %Ln fila desde que se creó la instantánea.</numerusform>
            <numerusform>Se purgaron %Ln filas desde que se creó la instantánea.</numerusform>
        </translation>
    </message>
    <message>
        <source>No prediction can be judged: each needs its true intent, in a column “truth” or as a test row of a project.</source>
        <translation>No se puede evaluar ninguna predicción: cada una necesita su intención real, en una columna «truth» o como fila de prueba de un proyecto.</translation>
    </message>
    <message>
        <source>Predictions left out for lack of a true label: %L1.</source>
        <translation>Predicciones excluidas por falta de etiqueta real: %L1.</translation>
    </message>
    <message>
        <source>, …</source>
        <translation>, …</translation>
    </message>
    <message>
        <source>Predicted but never true, so always wrong unless the name is a slip: %1.</source>
        <translation>Predichas pero nunca reales, y por tanto siempre erróneas, salvo que el nombre sea una errata: %1.</translation>
    </message>
    <message>
        <source>The predictions cover %L1 of the %L2 rows in the sample of the traffic, too few to weight back.</source>
        <translation>Las predicciones cubren %L1 de las %L2 filas de la muestra del tráfico, muy pocas para reponderar.</translation>
    </message>
    <message>
        <source>Import %2 left out the rows that import %1 had brought, and would lose them. Undo import %2 first, and then import its files again.</source>
        <translation>La importación %2 excluyó las filas que había traído la importación %1, y las perdería. Deshaga primero la importación %2, y luego vuelva a importar sus archivos.</translation>
    </message>
    <message>
        <source>Import %2 left out the rows that import %1 had brought, which is undone. Redo import %1 first, or import the files again.</source>
        <translation>La importación %2 excluyó las filas que había traído la importación %1, que está deshecha. Rehaga primero la importación %1, o vuelva a importar los archivos.</translation>
    </message>
    <message>
        <source>Import %1 has brought the same rows, and they would count twice. Undo import %1 first, or import the files again.</source>
        <translation>La importación %1 trajo las mismas filas, y contarían dos veces. Deshaga primero la importación %1, o vuelva a importar los archivos.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) are in another language, and were left out.</source>
        <translation>
            <numerusform>%Ln fila está en otro idioma y se excluyó.</numerusform>
            <numerusform>%Ln filas están en otro idioma y se excluyeron.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) belong to another part of their corpus, and were left out.</source>
        <translation>
            <numerusform>%Ln fila pertenece a otra parte de su corpus y se excluyó.</numerusform>
            <numerusform>%Ln filas pertenecen a otra parte de su corpus y se excluyeron.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) that their file marks for testing are training rows here. To keep them apart, import each split on its own.</source>
        <translation>
            <numerusform>%Ln fila que su archivo marca como de prueba es aquí de entrenamiento. Para mantenerla aparte, importe cada partición por separado.</numerusform>
            <numerusform>%Ln filas que su archivo marca como de prueba son aquí de entrenamiento. Para mantenerlas aparte, importe cada partición por separado.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln further answer(s) to a task have no label or cannot count in this role, and were left out.</source>
        <translation>
            <numerusform>%Ln respuesta adicional a una tarea no tiene etiqueta o no puede contar con este uso, y se excluyó.</numerusform>
            <numerusform>%Ln respuestas adicionales a una tarea no tienen etiqueta o no pueden contar con este uso, y se excluyeron.</numerusform>
        </translation>
    </message>
    <message>
        <source>this is a log, so its labels may be a bot&apos;s predictions; say that it is for the pool</source>
        <translation>es un registro, así que sus etiquetas pueden ser predicciones de un bot; indique que es para la reserva</translation>
    </message>
    <message>
        <source>the row has “%1”, so its labels may be a bot&apos;s predictions; say whether these rows are for the pool or for training</source>
        <translation>la fila tiene «%1», así que sus etiquetas pueden ser predicciones de un bot; indique si estas filas son para la reserva o para entrenamiento</translation>
    </message>
    <message>
        <source>one import can hold %L1 rows</source>
        <translation>una importación puede tener hasta %L1 filas</translation>
    </message>
    <message>
        <source>the row is one person&apos;s work, and no trusted label</source>
        <translation>la fila es el trabajo de una persona, y no una etiqueta de confianza</translation>
    </message>
    <message>
        <source>the row was generated by enrichment, so it cannot test</source>
        <translation>la fila se generó por enriquecimiento, así que no sirve de prueba</translation>
    </message>
    <message>
        <source>the row has no intent and no span, so it cannot train or test</source>
        <translation>la fila no tiene intención ni fragmentos, así que no sirve para entrenar ni de prueba</translation>
    </message>
    <message>
        <source>the row has only a model&apos;s prediction, so it cannot train or test</source>
        <translation>la fila solo tiene la predicción de un modelo, así que no sirve para entrenar ni de prueba</translation>
    </message>
    <message numerus="yes">
        <source>%Ln e-mail address(es) are masked.</source>
        <translation>
            <numerusform>Se enmascara %Ln dirección de correo.</numerusform>
            <numerusform>Se enmascaran %Ln direcciones de correo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln phone number(s) are masked.</source>
        <translation>
            <numerusform>Se enmascara %Ln número de teléfono.</numerusform>
            <numerusform>Se enmascaran %Ln números de teléfono.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln card number(s) are masked.</source>
        <translation>
            <numerusform>Se enmascara %Ln número de tarjeta.</numerusform>
            <numerusform>Se enmascaran %Ln números de tarjeta.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es) of “%1” are masked.</source>
        <translation>
            <numerusform>Se enmascara %Ln coincidencia de «%1».</numerusform>
            <numerusform>Se enmascaran %Ln coincidencias de «%1».</numerusform>
        </translation>
    </message>
    <message>
        <source>No example has changed in %1.</source>
        <translation>Ningún ejemplo cambió en %1.</translation>
    </message>
    <message>
        <source>Changed in %1: %2 added, %3 relabelled and %4 removed.</source>
        <translation>Cambios en %1: añadidos, %2; reetiquetados, %3; quitados, %4.</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln bad row(s).</source>
        <translation>
            <numerusform>Se omitió %Ln fila errónea.</numerusform>
            <numerusform>Se omitieron %Ln filas erróneas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln row(s) whose text was purged.</source>
        <translation>
            <numerusform>Se excluyó %Ln fila cuyo texto se había purgado.</numerusform>
            <numerusform>Se excluyeron %Ln filas cuyo texto se había purgado.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It brought %Ln new label(s): %1.</source>
        <translation>
            <numerusform>Aportó %Ln etiqueta nueva: %1.</numerusform>
            <numerusform>Aportó %Ln etiquetas nuevas: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln answer(s) that cannot count.</source>
        <translation>
            <numerusform>Se excluyó %Ln respuesta que no puede contar.</numerusform>
            <numerusform>Se excluyeron %Ln respuestas que no pueden contar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln answer(s) differ from a label that was imported or decided. It stands, and they are scored against it.</source>
        <translation>
            <numerusform>%Ln respuesta difiere de una etiqueta importada o decidida. Esta se mantiene, y sirve para puntuar la respuesta.</numerusform>
            <numerusform>%Ln respuestas difieren de una etiqueta importada o decidida. Esta se mantiene, y sirve para puntuar las respuestas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) conflict with another label of the same text. The most frequent label trains.</source>
        <translation>
            <numerusform>%Ln fila está en conflicto con otra etiqueta del mismo texto. Se entrena con la etiqueta más frecuente.</numerusform>
            <numerusform>%Ln filas están en conflicto con otra etiqueta del mismo texto. Se entrena con la etiqueta más frecuente.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) of an out-of-scope or fallback intent count as negatives.</source>
        <translation>
            <numerusform>%Ln fila de una intención fuera de alcance o de fallback cuenta como negativo.</numerusform>
            <numerusform>%Ln filas de una intención fuera de alcance o de fallback cuentan como negativos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln label(s) are by several annotators, so they count as votes.</source>
        <translation>
            <numerusform>%Ln etiqueta es de varios anotadores, así que cuenta como voto.</numerusform>
            <numerusform>%Ln etiquetas son de varios anotadores, así que cuentan como votos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln list(s) of synonyms, patterns or values are kept for exports.</source>
        <translation>
            <numerusform>Se conserva %Ln lista de sinónimos, patrones o valores para las exportaciones.</numerusform>
            <numerusform>Se conservan %Ln listas de sinónimos, patrones o valores para las exportaciones.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln turn(s) are known from an overlapping export, and count once.</source>
        <translation>
            <numerusform>%Ln turno ya se conocía por una exportación que se superpone, y cuenta una sola vez.</numerusform>
            <numerusform>%Ln turnos ya se conocían por una exportación que se superpone, y cuentan una sola vez.</numerusform>
        </translation>
    </message>
    <message>
        <source>People&apos;s work finds its rows by their text, so it cannot be masked.</source>
        <translation>El trabajo de las personas encuentra sus filas por el texto, así que no se puede enmascarar.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) cannot be used. Nothing was imported.</source>
        <translation>
            <numerusform>%Ln fila no se puede usar. No se importó nada.</numerusform>
            <numerusform>%Ln filas no se pueden usar. No se importó nada.</numerusform>
        </translation>
    </message>
    <message>
        <source>a negative</source>
        <translation>un negativo</translation>
    </message>
    <message>
        <source>“%1” is %2 here, but %3 elsewhere</source>
        <translation>«%1» es %2 aquí, pero %3 en otro lugar</translation>
    </message>
    <message>
        <source>“%1” has other slots elsewhere</source>
        <translation>«%1» tiene otros slots en otro lugar</translation>
    </message>
    <message>
        <source>the import has more than %L1 intents or %L2 slots; do those columns hold names?</source>
        <translation>la importación tiene más de %L1 intenciones o %L2 slots; ¿esas columnas contienen nombres?</translation>
    </message>
    <message>
        <source>the rows name both “%1” and “%2”, so they are not all the work of “%3”</source>
        <translation>las filas nombran tanto a «%1» como a «%2», así que no todas son trabajo de «%3»</translation>
    </message>
    <message>
        <source>the row does not say whose work it is; name an annotator, or a column “annotator”</source>
        <translation>la fila no indica de quién es el trabajo; indique un anotador o una columna «annotator»</translation>
    </message>
    <message>
        <source>the project has no label “%1”; mend it, or add it to the schema</source>
        <translation>el proyecto no tiene la etiqueta «%1»; corríjala o añádala al esquema</translation>
    </message>
    <message>
        <source>the intent “%1” is in both “%2” and “%3”, so the row needs a domain</source>
        <translation>la intención «%1» está tanto en «%2» como en «%3», así que la fila necesita un dominio</translation>
    </message>
    <message>
        <source>“%1” is no task of this job</source>
        <translation>«%1» no es una tarea de esta campaña</translation>
    </message>
    <message>
        <source>the answer has neither a task nor an intent; say which intent it is for</source>
        <translation>la respuesta no tiene tarea ni intención; indique para qué intención es</translation>
    </message>
    <message>
        <source>“%1” is no intent of this job</source>
        <translation>«%1» no es una intención de esta campaña</translation>
    </message>
    <message>
        <source>its intent or a slot has been deleted from the schema</source>
        <translation>su intención o uno de sus slots se eliminó del esquema</translation>
    </message>
    <message>
        <source>“%1” is no judgment: write yes, no, unsure, or the reason intent, slots or language</source>
        <translation>«%1» no es un juicio: escriba yes, no, unsure, o el motivo intent, slots o language</translation>
    </message>
    <message>
        <source>Nobody judges their own phrasing.</source>
        <translation>Nadie juzga su propia formulación.</translation>
    </message>
    <message>
        <source>They have judged this phrasing before.</source>
        <translation>Esta persona ya juzgó esta formulación.</translation>
    </message>
    <message>
        <source>Validating</source>
        <translation>Validando</translation>
    </message>
    <message>
        <source>Answers read: %L1. New phrasings: %L2. New judgments: %L3.</source>
        <translation>Respuestas leídas: %L1. Formulaciones nuevas: %L2. Juicios nuevos: %L3.</translation>
    </message>
    <message>
        <source>Not passed: %L1.</source>
        <translation>No validadas: %L1.</translation>
    </message>
    <message>
        <source>Repeated, or imported before: %L1.</source>
        <translation>Repetidas o ya importadas: %L1.</translation>
    </message>
    <message>
        <source>Rows left out as rejected on the platform: %L1.</source>
        <translation>Filas excluidas por estar rechazadas en la plataforma: %L1.</translation>
    </message>
    <message>
        <source>Skipped as bad: %L1.</source>
        <translation>Omitidas por erróneas: %L1.</translation>
    </message>
    <message>
        <source>A job can ask for %L1 sequences. Untick some intents, or lower their most sequences.</source>
        <translation>Una campaña puede pedir hasta %L1 secuencias. Desmarque algunas intenciones, o reduzca su máximo de secuencias.</translation>
    </message>
    <message>
        <source>The job asks for no sequence. Switch some on, or do not limit it to the gaps.</source>
        <translation>La campaña no pide ninguna secuencia. Active algunas, o no la limite a las lagunas.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Errores</translation>
    </message>
    <message>
        <source>Learning curves</source>
        <translation>Curvas de aprendizaje</translation>
    </message>
    <message>
        <source>These rows are training rows of the project, so Gleaner&apos;s model is cross-validated on them.</source>
        <translation>Estas filas son de entrenamiento en el proyecto, así que el modelo de Gleaner se mide en ellas con validación cruzada.</translation>
    </message>
    <message>
        <source>The predictions have no texts, so the two models are measured on different rows.</source>
        <translation>Las predicciones no tienen textos, así que los dos modelos se miden en filas distintas.</translation>
    </message>
    <message>
        <source>Rows with an intent that the project lacks, which Gleaner&apos;s model cannot get right: %L1.</source>
        <translation>Filas con una intención que el proyecto no tiene, y que el modelo de Gleaner no puede acertar: %L1.</translation>
    </message>
    <message>
        <source>No row has a vote. Name that column “vote”.</source>
        <translation>Ninguna fila tiene voto. Llame «vote» a esa columna.</translation>
    </message>
    <message>
        <source>No row has an answer, so there is nothing to merge.</source>
        <translation>Ninguna fila tiene respuesta, así que no hay nada que incorporar.</translation>
    </message>
    <message>
        <source>Finding the rows</source>
        <translation>Buscando las filas</translation>
    </message>
    <message>
        <source>Copying the project</source>
        <translation>Copiando el proyecto</translation>
    </message>
    <message>
        <source>Indexing it</source>
        <translation>Indexándolo</translation>
    </message>
    <message>
        <source>%1 is the project itself.</source>
        <translation>%1 es el propio proyecto.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Training rows</source>
        <translation>Filas de entrenamiento</translation>
    </message>
    <message>
        <source>The project has no snapshot “%1”.</source>
        <translation>El proyecto no tiene la instantánea «%1».</translation>
    </message>
    <message>
        <source>Type a name.</source>
        <translation>Escriba un nombre.</translation>
    </message>
    <message>
        <source>Saving the snapshot</source>
        <translation>Guardando la instantánea</translation>
    </message>
    <message>
        <source>There is a snapshot “%1” already, and a snapshot never changes.</source>
        <translation>Ya existe la instantánea «%1», y una instantánea nunca cambia.</translation>
    </message>
    <message>
        <source>Rows added: %1. Removed: %2. Labelled otherwise: %3. The same: %4.</source>
        <translation>Filas añadidas: %1. Quitadas: %2. Con otra etiqueta: %3. Iguales: %4.</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Después</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>Comparando</translation>
    </message>
    <message>
        <source>There is no job %1.</source>
        <translation>No existe la campaña %1.</translation>
    </message>
    <message>
        <source>The project has no other model&apos;s predictions.</source>
        <translation>El proyecto no tiene predicciones de otro modelo.</translation>
    </message>
    <message>
        <source>The project has no predictions of “%1”, only of %2.</source>
        <translation>El proyecto no tiene predicciones de «%1», solo de %2.</translation>
    </message>
    <message>
        <source>The model needs a name, and one that differs from Gleaner&apos;s own.</source>
        <translation>El modelo necesita un nombre, distinto del de Gleaner.</translation>
    </message>
    <message>
        <source>The project holds a damaged prediction: %1</source>
        <translation>El proyecto contiene una predicción dañada: %1</translation>
    </message>
    <message>
        <source>The predictions have no true intents, and none of their texts is a test row. Run the model on the exported test rows, or add a column “truth”.</source>
        <translation>Las predicciones no tienen intenciones reales, y ninguno de sus textos es una fila de prueba. Ejecute el modelo con las filas de prueba exportadas, o añada una columna «truth».</translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln prediction(s) of “%1”.</source>
        <translation>
            <numerusform>Se importó %Ln predicción de «%1».</numerusform>
            <numerusform>Se importaron %Ln predicciones de «%1».</numerusform>
        </translation>
    </message>
    <message>
        <source>predictions</source>
        <translation>predicciones</translation>
    </message>
    <message>
        <source>The project already has predictions of “%1”.</source>
        <translation>El proyecto ya tiene predicciones de «%1».</translation>
    </message>
    <message>
        <source>An import is running. Try again when it has finished.</source>
        <translation>Hay una importación en curso. Reinténtelo cuando termine.</translation>
    </message>
    <message>
        <source>Texts were purged while this import ran. Try again.</source>
        <translation>Se purgaron textos durante esta importación. Reinténtelo.</translation>
    </message>
    <message>
        <source>The project already has someone called “%1”.</source>
        <translation>En el proyecto ya hay alguien que se llama «%1».</translation>
    </message>
    <message>
        <source>“%1” already has the login “%2”.</source>
        <translation>«%1» ya tiene el usuario «%2».</translation>
    </message>
    <message>
        <source>The project has nobody called “%1”.</source>
        <translation>En el proyecto no hay nadie que se llame «%1».</translation>
    </message>
    <message>
        <source>Only another lead can change your login.</source>
        <translation>Solo otro responsable puede cambiar su usuario.</translation>
    </message>
    <message>
        <source>A project needs a lead. Make someone else one first.</source>
        <translation>Un proyecto necesita un responsable. Nombre primero a otra persona.</translation>
    </message>
    <message>
        <source>%1 is on a network share, where two machines could damage it. Work on a copy on this machine’s own disk. For a team, move that to a PostgreSQL server.</source>
        <translation>%1 está en una carpeta de red, donde dos máquinas podrían dañarlo. Trabaje con una copia en el disco de esta máquina. Para un equipo, mueva esa copia a un servidor PostgreSQL.</translation>
    </message>
    <message>
        <source>%1 is not a Gleaner project.</source>
        <translation>%1 no es un proyecto de Gleaner.</translation>
    </message>
    <message>
        <source>There is no project %1.</source>
        <translation>No existe el proyecto %1.</translation>
    </message>
    <message>
        <source>%1 already exists. A new project never replaces a file.</source>
        <translation>%1 ya existe. Un proyecto nuevo nunca reemplaza un archivo.</translation>
    </message>
    <message>
        <source>Cannot create %1: %2</source>
        <translation>No se puede crear %1: %2</translation>
    </message>
    <message>
        <source>Ask for at least one annotation or judgment, and at most %1 of each.</source>
        <translation>Pida al menos una anotación o un juicio, y como máximo %1 de cada tipo.</translation>
    </message>
    <message>
        <source>A share is from 0 to 100 percent.</source>
        <translation>Una proporción va del 0 al 100 por ciento.</translation>
    </message>
    <message>
        <source>A share can be annotated twice only where the other rows are annotated once.</source>
        <translation>Solo se puede anotar dos veces una parte de las filas si las demás se anotan una vez.</translation>
    </message>
    <message numerus="yes">
        <source>Nobody counts twice or judges their own work, so this needs %n people.</source>
        <translation>
            <numerusform>Nadie cuenta dos veces ni juzga su propio trabajo, así que se necesita %n persona.</numerusform>
            <numerusform>Nadie cuenta dos veces ni juzga su propio trabajo, así que se necesitan %n personas.</numerusform>
        </translation>
    </message>
    <message>
        <source>A qualifying round has no policy. Start another round to change its pass mark.</source>
        <translation>Una ronda de calificación no tiene política. Para cambiar su nota mínima, inicie otra ronda.</translation>
    </message>
    <message>
        <source>Hidden checks need gold rows. Mark some labelled rows as gold first.</source>
        <translation>Los controles ocultos requieren filas de referencia. Marque primero algunas filas etiquetadas como referencia.</translation>
    </message>
    <message>
        <source>There is no qualifying round to pass. Start one first.</source>
        <translation>No hay ninguna ronda de calificación que superar. Inicie una primero.</translation>
    </message>
    <message>
        <source>This batch belongs to a crowd job. Set its judges and threshold in the job&apos;s design.</source>
        <translation>Este lote pertenece a una campaña. Defina sus jueces y su umbral en el diseño de la campaña.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) of this batch have no label to judge. Ask for at least one annotation.</source>
        <translation>
            <numerusform>%Ln fila de este lote no tiene etiqueta que juzgar. Pida al menos una anotación.</numerusform>
            <numerusform>%Ln filas de este lote no tienen etiqueta que juzgar. Pida al menos una anotación.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>These people have labelled %Ln row(s) of the batch themselves, which leaves too few to judge.</source>
        <translation>
            <numerusform>Estas mismas personas etiquetaron %Ln fila del lote, así que quedan muy pocas para juzgar.</numerusform>
            <numerusform>Estas mismas personas etiquetaron %Ln filas del lote, así que quedan muy pocas para juzgar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Counting the votes</source>
        <translation>Contando los votos</translation>
    </message>
    <message>
        <source>Someone has changed the policy of batch %1 meanwhile.</source>
        <translation>Alguien cambió entretanto la política del lote %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln text(s) of %1 have no accepted label in the project. Import them first.</source>
        <translation>
            <numerusform>%Ln texto de %1 no tiene etiqueta aceptada en el proyecto. Impórtelo primero.</numerusform>
            <numerusform>%Ln textos de %1 no tienen etiqueta aceptada en el proyecto. Impórtelos primero.</numerusform>
        </translation>
    </message>
    <message>
        <source>A qualifying round needs gold rows. Mark some labelled rows as gold first.</source>
        <translation>Una ronda de calificación requiere filas de referencia. Marque primero algunas filas etiquetadas como referencia.</translation>
    </message>
    <message>
        <source>Predicting</source>
        <translation>Prediciendo</translation>
    </message>
    <message>
        <source>“%1” is not a language code. Use one such as en, de or zh-CN.</source>
        <translation>«%1» no es un código de idioma. Use uno como en, de o zh-CN.</translation>
    </message>
    <message>
        <source>%1 is read-only and of an earlier version, and there is no room for a copy in %2.</source>
        <translation>%1 es de solo lectura y de una versión anterior, y no hay espacio para una copia en %2.</translation>
    </message>
    <message>
        <source>Wiping the file</source>
        <translation>Limpiando el archivo</translation>
    </message>
    <message>
        <source>Finding every occurrence</source>
        <translation>Buscando todas las apariciones</translation>
    </message>
    <message numerus="yes">
        <source>Purged %Ln text(s).</source>
        <translation>
            <numerusform>%Ln texto purgado.</numerusform>
            <numerusform>%Ln textos purgados.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With the twins, that was %Ln row(s).</source>
        <translation>
            <numerusform>Con los duplicados, fue %Ln fila.</numerusform>
            <numerusform>Con los duplicados, fueron %Ln filas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The project had no row for %Ln more: only a whole utterance matches, so search for a part of one.</source>
        <translation>
            <numerusform>El proyecto no tenía fila para %Ln texto más: solo coinciden los enunciados completos, así que use la búsqueda para una parte.</numerusform>
            <numerusform>El proyecto no tenía fila para %Ln textos más: solo coinciden los enunciados completos, así que use la búsqueda para una parte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Later imports will leave these texts out.</source>
        <translation>Las importaciones posteriores excluirán estos textos.</translation>
    </message>
    <message>
        <source>A reply can have %L1 characters.</source>
        <translation>Una respuesta puede tener hasta %L1 caracteres.</translation>
    </message>
    <message>
        <source>Some of these rows have been changed meanwhile. “%1” is now %2.</source>
        <translation>Algunas de estas filas cambiaron entretanto. «%1» ahora es %2.</translation>
    </message>
    <message>
        <source>One edit can take %L1 rows, and this one has %L2.</source>
        <translation>Una edición admite hasta %L1 filas, y esta tiene %L2.</translation>
    </message>
    <message>
        <source>That name has been merged or deleted meanwhile.</source>
        <translation>Ese nombre se fusionó o se eliminó entretanto.</translation>
    </message>
    <message>
        <source>“%1” has been renamed meanwhile, to “%2”.</source>
        <translation>«%1» se renombró entretanto como «%2».</translation>
    </message>
    <message>
        <source>Choose where it is to go.</source>
        <translation>Elija el destino.</translation>
    </message>
    <message>
        <source>A guideline can have %L1 characters.</source>
        <translation>Una pauta puede tener hasta %L1 caracteres.</translation>
    </message>
    <message>
        <source>That note on “%1” has been changed meanwhile, to “%2”.</source>
        <translation>Esa nota de «%1» se cambió entretanto a «%2».</translation>
    </message>
    <message>
        <source>Name at least one other intent to split into.</source>
        <translation>Indique al menos otra intención para la división.</translation>
    </message>
    <message>
        <source>The intent has no rows to split.</source>
        <translation>La intención no tiene filas que dividir.</translation>
    </message>
    <message>
        <source>That would merge a name into itself.</source>
        <translation>Eso fusionaría un nombre consigo mismo.</translation>
    </message>
    <message>
        <source>The intent “%1” would be left without its domain.</source>
        <translation>La intención «%1» se quedaría sin su dominio.</translation>
    </message>
    <message>
        <source>The name “%1” is taken there. To make one label of two, merge them.</source>
        <translation>El nombre «%1» ya está en uso allí. Para unir dos etiquetas, fusiónelas.</translation>
    </message>
    <message>
        <source>A batch holds from 1 to %L1 utterances.</source>
        <translation>Un lote tiene de 1 a %L1 enunciados.</translation>
    </message>
    <message>
        <source>There is no strategy “%1”.</source>
        <translation>No existe la estrategia «%1».</translation>
    </message>
    <message numerus="yes">
        <source>All %Ln utterance(s) within these limits are labelled or waiting in a batch: %1.</source>
        <translation>
            <numerusform>Hay %Ln enunciado dentro de estos límites, y está etiquetado o en espera en un lote: %1.</numerusform>
            <numerusform>Los %Ln enunciados dentro de estos límites están etiquetados o en espera en un lote: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The pool is empty. Import unlabelled utterances first.</source>
        <translation>La reserva está vacía. Importe primero enunciados sin etiquetar.</translation>
    </message>
    <message>
        <source>Every utterance of the pool is labelled or waiting in a batch. Import more, or discard a batch.</source>
        <translation>Todos los enunciados de la reserva están etiquetados o en espera en un lote. Importe más, o descarte un lote.</translation>
    </message>
    <message>
        <source>There are no labels to train on. Import or tag some first.</source>
        <translation>No hay etiquetas con las que entrenar. Importe o etiquete algunas filas primero.</translation>
    </message>
    <message>
        <source>This would be no independent vote: %1.</source>
        <translation>No sería un voto independiente: %1.</translation>
    </message>
    <message>
        <source>You have labelled this row, so somebody else must judge it.</source>
        <translation>Usted etiquetó esta fila, así que debe juzgarla otra persona.</translation>
    </message>
    <message>
        <source>This batch belongs to a crowd job. Close the job first.</source>
        <translation>Este lote pertenece a una campaña. Finalícela primero.</translation>
    </message>
    <message>
        <source>Cannot use that target: %1.</source>
        <translation>No se puede usar ese objetivo: %1.</translation>
    </message>
    <message>
        <source>Name the domain to select for. The project has these: %1.</source>
        <translation>Indique el dominio para el que seleccionar. El proyecto tiene estos: %1.</translation>
    </message>
    <message>
        <source>The project has no “%1”. Did you mean “%2”?</source>
        <translation>El proyecto no tiene «%1». ¿Quiso decir «%2»?</translation>
    </message>
    <message>
        <source>The project has no “%1”. It has these: %2.</source>
        <translation>El proyecto no tiene «%1». Tiene: %2.</translation>
    </message>
    <message>
        <source>“%1” has no labels yet, but other intents of the target do. Select for it alone, or give keywords.</source>
        <translation>«%1» aún no tiene etiquetas, pero otras intenciones del objetivo sí. Seleccione solo para ella, o indique palabras clave.</translation>
    </message>
    <message>
        <source>(junk)</source>
        <translation>(basura)</translation>
    </message>
    <message>
        <source>(unsupported)</source>
        <translation>(no admitido)</translation>
    </message>
    <message>
        <source>(deleted)</source>
        <translation>(eliminada)</translation>
    </message>
    <message>
        <source>Reading the votes</source>
        <translation>Leyendo los votos</translation>
    </message>
    <message>
        <source>%1 of %L2</source>
        <translation>%1 de %L2</translation>
    </message>
    <message>
        <source>lead</source>
        <translation>responsable</translation>
    </message>
    <message>
        <source>annotator</source>
        <translation>anotador</translation>
    </message>
    <message>
        <source>qualified</source>
        <translation>calificado</translation>
    </message>
    <message>
        <source>failed to qualify</source>
        <translation>no calificado</translation>
    </message>
    <message>
        <source>set aside</source>
        <translation>apartado</translation>
    </message>
    <message>
        <source>%1 (%L2 to %L3)</source>
        <translation>%1 (de %L2 a %L3)</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Situación</translation>
    </message>
    <message>
        <source>Annotated</source>
        <translation>Anotadas</translation>
    </message>
    <message>
        <source>Judged</source>
        <translation>Juzgadas</translation>
    </message>
    <message>
        <source>Passed over</source>
        <translation>Omitidas</translation>
    </message>
    <message>
        <source>Seconds each</source>
        <translation>Seg. por fila</translation>
    </message>
    <message>
        <source>Right on gold</source>
        <translation>Acierto en ref.</translation>
    </message>
    <message>
        <source>Suggestions unchanged</source>
        <translation>Sugerencias intactas</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Peso</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>Pareja</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>Alfa</translation>
    </message>
    <message>
        <source>Kappa</source>
        <translation>Kappa</translation>
    </message>
    <message>
        <source>Span F1</source>
        <translation>F1 fragm.</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>Slot</translation>
    </message>
    <message>
        <source>Confused labels</source>
        <translation>Etiquetas confundidas</translation>
    </message>
    <message>
        <source>%1 and %2 (slots)</source>
        <translation>%1 y %2 (slots)</translation>
    </message>
    <message>
        <source>No row has two annotations yet. Give a batch a policy that asks for two, if only on a share of it.</source>
        <translation>Ninguna fila tiene aún dos anotaciones. Dé a un lote una política que pida dos, aunque sea para una parte.</translation>
    </message>
    <message>
        <source>Everyone has given the same intent every time, so agreement beyond chance is not defined.</source>
        <translation>Todos han dado siempre la misma intención, así que el acuerdo más allá del azar no está definido.</translation>
    </message>
    <message>
        <source>So few rows say little. Collect at least %1.</source>
        <translation>Tan pocas filas dicen poco. Reúna al menos %1.</translation>
    </message>
    <message>
        <source>With alpha at 0.80 or more, the intents are reliable.</source>
        <translation>Con un alfa de 0,80 o más, las intenciones son fiables.</translation>
    </message>
    <message>
        <source>With alpha below 0.80, single labels are only fairly reliable. The confused labels show which guidelines to sharpen.</source>
        <translation>Con un alfa inferior a 0,80, las etiquetas individuales son solo medianamente fiables. Las etiquetas confundidas indican qué pautas precisar.</translation>
    </message>
    <message>
        <source>With alpha below 0.67, single labels are not reliable. Sharpen the guidelines of the confused labels, and ask for more votes.</source>
        <translation>Con un alfa inferior a 0,67, las etiquetas individuales no son fiables. Precise las pautas de las etiquetas confundidas y pida más votos.</translation>
    </message>
    <message>
        <source>Rows of the sample without a label yet: %L1. The others stand in for them.</source>
        <translation>Filas de la muestra aún sin etiqueta: %L1. Las demás las representan.</translation>
    </message>
    <message>
        <source>There is no traffic to sample. Import unlabelled utterances first.</source>
        <translation>No hay tráfico que muestrear. Importe primero enunciados sin etiquetar.</translation>
    </message>
    <message>
        <source>A test set holds from %L1 to %L2 utterances.</source>
        <translation>Un conjunto de prueba tiene de %L1 a %L2 enunciados.</translation>
    </message>
    <message>
        <source>Every text of the sample is a test row already, so there is nothing to tag.</source>
        <translation>Todos los textos de la muestra ya son filas de prueba, así que no hay nada que etiquetar.</translation>
    </message>
    <message numerus="yes">
        <source>Batch %1 has %Ln utterance(s) to tag blind. The sample counts once half of them are done.</source>
        <translation>
            <numerusform>El lote %1 tiene %Ln enunciado por etiquetar a ciegas. La muestra cuenta cuando esté hecha la mitad.</numerusform>
            <numerusform>El lote %1 tiene %Ln enunciados por etiquetar a ciegas. La muestra cuenta cuando esté hecha la mitad.</numerusform>
        </translation>
    </message>
    <message>
        <source>No sample of the traffic is at least half tagged. Build a test set, and tag its batch.</source>
        <translation>Ninguna muestra del tráfico está etiquetada al menos hasta la mitad. Cree un conjunto de prueba y etiquete su lote.</translation>
    </message>
    <message>
        <source>The project has no test rows. Import some, or build a test set.</source>
        <translation>El proyecto no tiene filas de prueba. Importe algunas, o cree un conjunto de prueba.</translation>
    </message>
    <message>
        <source>The sample of the traffic takes over once half of it is tagged.</source>
        <translation>La muestra del tráfico se usará cuando esté etiquetada la mitad.</translation>
    </message>
    <message>
        <source>Training texts that are test rows too: %L1. No model is measured on a text that it has seen, so one that is trained on them all will do better on those.</source>
        <translation>Textos de entrenamiento que también son filas de prueba: %L1. Ningún modelo se mide en un texto que haya visto, así que uno entrenado con todos dará mejor resultado en ellos.</translation>
    </message>
    <message>
        <source>Every training row is also a test row, so none is left to train on.</source>
        <translation>Todas las filas de entrenamiento son también de prueba, así que no queda ninguna para entrenar.</translation>
    </message>
    <message>
        <source>There are no real labels to measure on, and generated ones never count. Import test rows, or build a test set.</source>
        <translation>No hay etiquetas reales en las que medir, y las generadas nunca cuentan. Importe filas de prueba, o cree un conjunto de prueba.</translation>
    </message>
    <message>
        <source>In “%1”, the day and the month could be either way round. Write it as YYYY-MM-DD.</source>
        <translation>En «%1», el día y el mes podrían ir en cualquier orden. Escríbalo como AAAA-MM-DD.</translation>
    </message>
    <message>
        <source>“%1” is not a time. Write it like 2026-03-31, 2026-03 or 30d.</source>
        <translation>«%1» no es una fecha. Escríbala como 2026-03-31, 2026-03 o 30d.</translation>
    </message>
    <message>
        <source>%1 %2 UTC</source>
        <translation>%1 %2 UTC</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>en %1</translation>
    </message>
    <message>
        <source>since %1</source>
        <translation>desde %1</translation>
    </message>
    <message>
        <source>until %1</source>
        <translation>hasta %1</translation>
    </message>
    <message>
        <source> or </source>
        <translation> o </translation>
    </message>
    <message>
        <source>The period ends before it starts.</source>
        <translation>El periodo termina antes de empezar.</translation>
    </message>
    <message>
        <source>The lowest confidence is above the highest.</source>
        <translation>La confianza mínima es mayor que la máxima.</translation>
    </message>
    <message>
        <source>fallbacks</source>
        <translation>fallbacks</translation>
    </message>
    <message>
        <source>channel %1</source>
        <translation>canal %1</translation>
    </message>
    <message>
        <source>conversation %1</source>
        <translation>conversación %1</translation>
    </message>
    <message>
        <source>guess %1</source>
        <translation>predicción %1</translation>
    </message>
    <message>
        <source>confidence from %1</source>
        <translation>confianza desde %1</translation>
    </message>
    <message>
        <source>confidence up to %1</source>
        <translation>confianza hasta %1</translation>
    </message>
    <message>
        <source>A log with the same turns was imported or undone while this import ran. Try again.</source>
        <translation>Durante esta importación se importó o se deshizo un registro con los mismos turnos. Reinténtelo.</translation>
    </message>
    <message>
        <source>None has a time.</source>
        <translation>Ninguno tiene fecha.</translation>
    </message>
    <message>
        <source>Its times run from %1 to %2.</source>
        <translation>Sus fechas van del %1 al %2.</translation>
    </message>
    <message>
        <source>None has a channel.</source>
        <translation>Ninguno tiene canal.</translation>
    </message>
    <message>
        <source>Its channels include %1.</source>
        <translation>Entre sus canales están %1.</translation>
    </message>
    <message>
        <source>None is in that conversation.</source>
        <translation>Ninguno está en esa conversación.</translation>
    </message>
    <message>
        <source>None has such a confidence.</source>
        <translation>Ninguno tiene esa confianza.</translation>
    </message>
    <message>
        <source>None is a fallback.</source>
        <translation>Ninguno es un fallback.</translation>
    </message>
    <message>
        <source>None has such a guess.</source>
        <translation>Ninguno tiene esa predicción.</translation>
    </message>
    <message>
        <source>Each limit is met by some, but none meets them all.</source>
        <translation>Cada límite lo cumplen algunos, pero ninguno los cumple todos.</translation>
    </message>
    <message>
        <source>Cannot limit the pool by time: %1, and import the file again.</source>
        <translation>No se puede limitar la reserva por fecha: %1, y vuelva a importar el archivo.</translation>
    </message>
    <message>
        <source>Finding the turns within the limits</source>
        <translation>Buscando los turnos dentro de los límites</translation>
    </message>
    <message>
        <source>No utterance of the pool is within these limits: %1. %2</source>
        <translation>Ningún enunciado de la reserva está dentro de estos límites: %1. %2</translation>
    </message>
    <message>
        <source>That name has been edited elsewhere since then, so this step has to stay as it is.</source>
        <translation>Ese nombre se editó después en otro lugar, así que este paso debe quedar como está.</translation>
    </message>
    <message>
        <source>The project has no lists from %1.</source>
        <translation>El proyecto no tiene listas de %1.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Origen</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Para</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Entradas</translation>
    </message>
    <message>
        <source>the project does not have this text</source>
        <translation>el proyecto no tiene este texto</translation>
    </message>
    <message>
        <source>the row has been deleted</source>
        <translation>la fila se eliminó</translation>
    </message>
    <message>
        <source>“%1” has another label</source>
        <translation>«%1» tiene otra etiqueta</translation>
    </message>
    <message>
        <source>the row does not have the label that was judged</source>
        <translation>la fila no tiene la etiqueta que se juzgó</translation>
    </message>
    <message>
        <source>“%1” has labelled this row, and cannot judge it</source>
        <translation>«%1» etiquetó esta fila y no puede juzgarla</translation>
    </message>
    <message>
        <source>The project has several bots. Name one by its number.</source>
        <translation>El proyecto tiene varios bots. Indique uno por su número.</translation>
    </message>
    <message>
        <source>No bot has been imported for training.</source>
        <translation>No se ha importado ningún bot para entrenamiento.</translation>
    </message>
    <message>
        <source>Another bot has been imported from %1 since.</source>
        <translation>Después se importó otro bot desde %1.</translation>
    </message>
    <message>
        <source>%1 is no longer there. If it has moved, import it from its new place as bot %2.</source>
        <translation>%1 ya no está allí. Si se movió, impórtelo desde su nueva ubicación como bot %2.</translation>
    </message>
    <message>
        <source>%1 cannot be written back, since that takes a Rasa bot or a Dialogflow agent. Export it instead.</source>
        <translation>%1 no se puede actualizar, ya que para ello debe ser un bot de Rasa o un agente de Dialogflow. Use la exportación.</translation>
    </message>
    <message>
        <source>There is nothing to write back.</source>
        <translation>No hay nada que escribir en el bot.</translation>
    </message>
    <message numerus="yes">
        <source>In %Ln file(s): %L1 added, %L2 relabelled and %L3 removed.</source>
        <translation>
            <numerusform>En %Ln archivo: añadidos, %L1; reetiquetados, %L2; quitados, %L3.</numerusform>
            <numerusform>En %Ln archivos: añadidos, %L1; reetiquetados, %L2; quitados, %L3.</numerusform>
        </translation>
    </message>
    <message>
        <source>The bot still needs to be told how to answer these intents: %1.</source>
        <translation>Aún hay que indicar al bot cómo responder a estas intenciones: %1.</translation>
    </message>
    <message>
        <source>These intents have no examples left, while the rest of the bot may still name them: %1.</source>
        <translation>Estas intenciones se quedan sin ejemplos, aunque el resto del bot aún puede nombrarlas: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln example(s) were changed in the bot since it was imported, and stay so. Import it again to take them in.</source>
        <translation>
            <numerusform>%Ln ejemplo cambió en el bot desde que se importó, y se queda así. Vuelva a importarlo para incorporar los cambios.</numerusform>
            <numerusform>%Ln ejemplos cambiaron en el bot desde que se importó, y se quedan así. Vuelva a importarlo para incorporar los cambios.</numerusform>
        </translation>
    </message>
    <message>
        <source>The labels of these masked examples cannot be written without their stand-ins. Change them in the bot by hand: %1.</source>
        <translation>Las etiquetas de estos ejemplos enmascarados no se pueden escribir sin sus sustitutos. Cámbielas a mano en el bot: %1.</translation>
    </message>
    <message>
        <source>Examples that a pattern masked on import are listed as removed and added in the bot. Change their labels there by hand.</source>
        <translation>Los ejemplos que un patrón enmascaró al importar figuran como quitados y añadidos en el bot. Cambie allí sus etiquetas a mano.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) are pending, disputed or in conflict with a twin, and stay out.</source>
        <translation>
            <numerusform>%Ln fila está pendiente, en disputa o en conflicto con un duplicado, y queda fuera.</numerusform>
            <numerusform>%Ln filas están pendientes, en disputa o en conflicto con un duplicado, y quedan fuera.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) are test rows too, and stay out.</source>
        <translation>
            <numerusform>%Ln fila también es de prueba, y queda fuera.</numerusform>
            <numerusform>%Ln filas también son de prueba, y quedan fuera.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln generated row(s) stay out.</source>
        <translation>
            <numerusform>%Ln fila generada queda fuera.</numerusform>
            <numerusform>%Ln filas generadas quedan fuera.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) belong to other bots.</source>
        <translation>
            <numerusform>%Ln fila pertenece a otros bots.</numerusform>
            <numerusform>%Ln filas pertenecen a otros bots.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) are in other languages, and stay out.</source>
        <translation>
            <numerusform>%Ln fila está en otro idioma, y queda fuera.</numerusform>
            <numerusform>%Ln filas están en otros idiomas, y quedan fuera.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) stay out, since the bot has their intent&apos;s name for another.</source>
        <translation>
            <numerusform>%Ln fila queda fuera, ya que el bot usa el nombre de su intención para otra.</numerusform>
            <numerusform>%Ln filas quedan fuera, ya que el bot usa el nombre de su intención para otra.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) stay out, since the bot lacks their domain: %1.</source>
        <translation>
            <numerusform>%Ln fila queda fuera, ya que el bot no tiene su dominio: %1.</numerusform>
            <numerusform>%Ln filas quedan fuera, ya que el bot no tiene su dominio: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Writing back</source>
        <translation>Actualizando el bot</translation>
    </message>
    <message>
        <source>The project has changed since it was compared. Nothing was written.</source>
        <translation>El proyecto cambió desde que se comparó. No se escribió nada.</translation>
    </message>
    <message>
        <source>%1 shares almost nothing with the bot that was imported from there. Import it first.</source>
        <translation>%1 no tiene casi nada en común con el bot que se importó de allí. Impórtelo primero.</translation>
    </message>
    <message>
        <source>Nothing was written to %1, since “%2” would not read back from it as it should.</source>
        <translation>No se escribió nada en %1, ya que «%2» no se volvería a leer como es debido.</translation>
    </message>
    <message>
        <source>Nothing was written to %1, since not all of it would read back.</source>
        <translation>No se escribió nada en %1, ya que no se podría volver a leer todo.</translation>
    </message>
    <message>
        <source>Threshold, as a share of the votes</source>
        <translation>Umbral, como proporción de los votos</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Aceptadas</translation>
    </message>
    <message>
        <source>Intent only</source>
        <translation>Solo intención</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Rechazadas</translation>
    </message>
    <message>
        <source>Pending</source>
        <translation>Pendientes</translation>
    </message>
    <message>
        <source>Labels that are right</source>
        <translation>Etiquetas correctas</translation>
    </message>
    <message>
        <source>Before validation</source>
        <translation>Antes de la validación</translation>
    </message>
    <message>
        <source>(the other %1)</source>
        <translation>(otras %1)</translation>
    </message>
    <message>
        <source>Most often, %1 takes “%2” for “%3” (rows: %4).</source>
        <translation>Lo más frecuente es que %1 tome «%2» por «%3» (filas: %4).</translation>
    </message>
    <message>
        <source>%1 gets every domain right.</source>
        <translation>%1 acierta todos los dominios.</translation>
    </message>
    <message>
        <source>%1 gets all of these intents right.</source>
        <translation>%1 acierta todas estas intenciones.</translation>
    </message>
    <message>
        <source>True</source>
        <translation>Real</translation>
    </message>
    <message>
        <source>Predicted by %1</source>
        <translation>Predicción de %1</translation>
    </message>
    <message>
        <source>%1, predicted as %2</source>
        <translation>%1, con predicción %2</translation>
    </message>
    <message>
        <source>What is taken for what?</source>
        <translation>¿Qué se confunde con qué?</translation>
    </message>
    <message>
        <source>Gleaner’s intent model is measured on %1 labelled rows that were held out, balanced by intent.</source>
        <translation>El modelo de intenciones de Gleaner se mide en %1 filas etiquetadas que se dejaron aparte, equilibradas por intención.</translation>
    </message>
    <message>
        <source>Gleaner’s intent model is measured on the test rows (%1).</source>
        <translation>El modelo de intenciones de Gleaner se mide en las filas de prueba (%1).</translation>
    </message>
    <message>
        <source>The training sets are balanced by intent and double in size, with up to %1 of each size.</source>
        <translation>Los conjuntos de entrenamiento están equilibrados por intención y van duplicando su tamaño, con hasta %1 de cada tamaño.</translation>
    </message>
    <message>
        <source>Above %1 rows, the small intents have no more to give.</source>
        <translation>Por encima de %1 filas, las intenciones pequeñas no dan para más.</translation>
    </message>
    <message>
        <source>Gleaner, with the range of its repeats</source>
        <translation>Gleaner, con el rango de sus repeticiones</translation>
    </message>
    <message>
        <source>Intents right</source>
        <translation>Intenciones correctas</translation>
    </message>
    <message>
        <source>Yes: going from %1 rows to %2 takes Gleaner’s model from %3 of the intents right to %4.</source>
        <translation>Sí: al pasar de %1 filas a %2, el modelo de Gleaner pasa de acertar el %3 de las intenciones al %4.</translation>
    </message>
    <message>
        <source>Not clearly: going from %1 rows to %2 takes Gleaner’s model from %3 of the intents right to %4.</source>
        <translation>No está claro: al pasar de %1 filas a %2, el modelo de Gleaner pasa de acertar el %3 de las intenciones al %4.</translation>
    </message>
    <message>
        <source>Do more rows still help?</source>
        <translation>¿Sigue sirviendo añadir filas?</translation>
    </message>
    <message>
        <source>With %1 rows, Gleaner’s model gets %2 of the intents right.</source>
        <translation>Con %1 filas, el modelo de Gleaner acierta el %2 de las intenciones.</translation>
    </message>
    <message>
        <source>Cheapest threshold</source>
        <translation>Umbral de menor costo</translation>
    </message>
    <message>
        <source>With “%1”, the cheapest threshold for Gleaner’s model is %2 at the smallest size, and %3 at the largest.</source>
        <translation>Con «%1», el umbral de menor costo para el modelo de Gleaner es %2 con el tamaño menor, y %3 con el mayor.</translation>
    </message>
    <message>
        <source>Does the threshold move?</source>
        <translation>¿Se mueve el umbral?</translation>
    </message>
    <message>
        <source>Gleaner with %1 rows</source>
        <translation>Gleaner con %1 filas</translation>
    </message>
    <message>
        <source>%1, “%2”</source>
        <translation>%1, «%2»</translation>
    </message>
    <message>
        <source>At a threshold of %1, %2 are correct, %3 incorrect and %4 unknown.</source>
        <translation>Con un umbral de %1, hay un %2 de correctas, un %3 de incorrectas y un %4 de desconocidas.</translation>
    </message>
    <message>
        <source>Substitutions</source>
        <translation>Sustituciones</translation>
    </message>
    <message>
        <source>Deletions</source>
        <translation>Omisiones</translation>
    </message>
    <message>
        <source>Insertions</source>
        <translation>Inserciones</translation>
    </message>
    <message>
        <source>%1 gets %2 of the intents and slots wrong</source>
        <translation>%1 falla el %2 de las intenciones y los slots</translation>
    </message>
    <message>
        <source>%1 gets %2 of the intents wrong</source>
        <translation>%1 falla el %2 de las intenciones</translation>
    </message>
    <message>
        <source>%1, and Gleaner’s model %2.</source>
        <translation>%1, y el modelo de Gleaner, el %2.</translation>
    </message>
    <message>
        <source>%1, and does worst in “%2”.</source>
        <translation>%1, y su peor resultado está en «%2».</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>Model, domain</source>
        <translation>Modelo, dominio</translation>
    </message>
    <message>
        <source>Slot error rate</source>
        <translation>Tasa de error de slots</translation>
    </message>
    <message>
        <source>%1, all</source>
        <translation>%1, total</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Where is the model wrong?</source>
        <translation>¿Dónde falla el modelo?</translation>
    </message>
    <message>
        <source>Rows in scope</source>
        <translation>Filas dentro del alcance</translation>
    </message>
    <message>
        <source>Slot error rate (SER)</source>
        <translation>Tasa de error de slots (SER)</translation>
    </message>
    <message>
        <source>Intent accuracy</source>
        <translation>Exactitud de intenciones</translation>
    </message>
    <message>
        <source>Slot F1</source>
        <translation>F1 de slots</translation>
    </message>
    <message>
        <source>False accepts, of out-of-scope rows</source>
        <translation>Falsas aceptaciones, de las filas fuera de alcance</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Medida</translation>
    </message>
    <message>
        <source>All measures</source>
        <translation>Todas las medidas</translation>
    </message>
    <message>
        <source>Without a threshold, %1 gives an intent to %2 of the requests that are out of scope.</source>
        <translation>Sin umbral, %1 asigna una intención al %2 de las peticiones fuera de alcance.</translation>
    </message>
    <message>
        <source>No row is out of scope, so nothing here shows how %1 treats requests that it should turn down.</source>
        <translation>Ninguna fila está fuera de alcance, así que nada muestra aquí cómo trata %1 las peticiones que debería rechazar.</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Ejemplos</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Precisión</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Exhaustividad</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>Gleaner’s F1</source>
        <translation>F1 de Gleaner</translation>
    </message>
    <message>
        <source>%1 gets them all right.</source>
        <translation>%1 no comete ningún error.</translation>
    </message>
    <message>
        <source>%1 errs most often on “%2”, where its F1 is %3.</source>
        <translation>%1 falla más a menudo en «%2», donde su F1 es %3.</translation>
    </message>
    <message>
        <source>True or predicted: %1</source>
        <translation>Real o predicción: %1</translation>
    </message>
    <message>
        <source>True: %1</source>
        <translation>Real: %1</translation>
    </message>
    <message>
        <source>Predicted: %1</source>
        <translation>Predicción: %1</translation>
    </message>
    <message>
        <source>SER</source>
        <translation>SER</translation>
    </message>
    <message>
        <source>False accepts</source>
        <translation>Falsas aceptaciones</translation>
    </message>
    <message>
        <source>Wrongly put in %1</source>
        <translation>Asignadas por error a %1</translation>
    </message>
    <message>
        <source>Domains</source>
        <translation>Dominios</translation>
    </message>
    <message>
        <source>%1 puts %2 of all other rows in “%3”, more than in any other domain.</source>
        <translation>%1 asigna el %2 de todas las demás filas a «%3», más que a ningún otro dominio.</translation>
    </message>
    <message>
        <source>%1 puts no row in a wrong domain.</source>
        <translation>%1 no asigna ninguna fila a un dominio equivocado.</translation>
    </message>
    <message>
        <source>Intents</source>
        <translation>Intenciones</translation>
    </message>
    <message>
        <source>By a lead, or without a reason</source>
        <translation>Por un responsable, o sin motivo</translation>
    </message>
    <message>
        <source>Another request</source>
        <translation>Otra petición</translation>
    </message>
    <message>
        <source>Wrong values</source>
        <translation>Valores erróneos</translation>
    </message>
    <message>
        <source>Bad language</source>
        <translation>Idioma incorrecto</translation>
    </message>
    <message>
        <source>Being judged</source>
        <translation>Por juzgar</translation>
    </message>
    <message>
        <source>(no values)</source>
        <translation>(sin valores)</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
    <message>
        <source>The job is complete.</source>
        <translation>La campaña está completa.</translation>
    </message>
    <message>
        <source>The budget is used up: pause the job and raise it to get the rest.</source>
        <translation>Se agotó el presupuesto: pause la campaña y auméntelo para obtener el resto.</translation>
    </message>
    <message>
        <source>The pilot is done: check a sample, and then resume.</source>
        <translation>El piloto terminó: revise una muestra y luego reanude.</translation>
    </message>
    <message>
        <source>Failed to qualify: %L1 of %L2 workers. Look at the questions.</source>
        <translation>No superaron la calificación: %L1 de %L2 participantes. Revise las preguntas.</translation>
    </message>
    <message>
        <source>The job takes at least %L1 workers, and has had %L2.</source>
        <translation>La campaña necesita al menos %L1 participantes, y ha tenido %L2.</translation>
    </message>
    <message>
        <source>Phrasings</source>
        <translation>Formulaciones</translation>
    </message>
    <message>
        <source>Still to write</source>
        <translation>Por escribir</translation>
    </message>
    <message>
        <source>(the others)</source>
        <translation>(las demás)</translation>
    </message>
    <message>
        <source>Accepted: %L1 of the %L2 phrasings that are wanted. Being judged: %L3.</source>
        <translation>Aceptadas: %L1 de las %L2 formulaciones deseadas. Por juzgar: %L3.</translation>
    </message>
    <message>
        <source>How far has it got?</source>
        <translation>¿Cuánto ha avanzado?</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Causa</translation>
    </message>
    <message>
        <source>Sent back by a validator</source>
        <translation>Devueltas por un validador</translation>
    </message>
    <message>
        <source>What goes wrong?</source>
        <translation>¿Qué falla?</translation>
    </message>
    <message>
        <source>Nothing has been sent back or rejected so far.</source>
        <translation>Hasta ahora no se ha devuelto ni rechazado nada.</translation>
    </message>
    <message>
        <source>Rejected after judging: %1. Faults that the validators caught before that: %2.</source>
        <translation>Rechazadas por los jueces: %1. Errores que los validadores detectaron antes: %2.</translation>
    </message>
    <message>
        <source>Check a sample to learn how many are right.</source>
        <translation>Revise una muestra para saber cuántas son correctas.</translation>
    </message>
    <message>
        <source>In the checked sample, %1 were right before validation, and %2 of the accepted ones.</source>
        <translation>En la muestra revisada, eran correctas: %1 antes de la validación, y %2 de las aceptadas.</translation>
    </message>
    <message>
        <source>Of the accepted phrasings, %1 differ in more than their values.</source>
        <translation>De las formulaciones aceptadas, el %1 difiere en algo más que sus valores.</translation>
    </message>
    <message>
        <source>Are they right, and varied?</source>
        <translation>¿Son correctas y variadas?</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Proporción</translation>
    </message>
    <message>
        <source>Right before validation</source>
        <translation>Correctas antes de validar</translation>
    </message>
    <message>
        <source>Right after validation</source>
        <translation>Correctas tras validar</translation>
    </message>
    <message>
        <source>Distinct</source>
        <translation>Distintas</translation>
    </message>
    <message>
        <source>Distinct with values masked</source>
        <translation>Distintas sin contar los valores</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>Trabajo</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Respuestas</translation>
    </message>
    <message>
        <source>Pay</source>
        <translation>Pago</translation>
    </message>
    <message>
        <source>An hour</source>
        <translation>Por hora</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>Redacción</translation>
    </message>
    <message>
        <source>Judging</source>
        <translation>Juicio</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Preguntas</translation>
    </message>
    <message>
        <source>Workers have earned %1 of the budget of %2.</source>
        <translation>Los participantes han ganado %1 de un presupuesto de %2.</translation>
    </message>
    <message>
        <source>Workers have earned %1.</source>
        <translation>Los participantes han ganado %1.</translation>
    </message>
    <message>
        <source>At their measured pace, that is %1 an hour.</source>
        <translation>A su ritmo medido, equivale a %1 por hora.</translation>
    </message>
    <message>
        <source>What does it pay?</source>
        <translation>¿Cuánto se paga?</translation>
    </message>
    <message>
        <source>Phrasing</source>
        <translation>Formulación</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Wanted</source>
        <translation>Deseadas</translation>
    </message>
    <message>
        <source>By sequence</source>
        <translation>Por secuencia</translation>
    </message>
    <message>
        <source>Sequences with all their phrasings: %1.</source>
        <translation>Secuencias con todas sus formulaciones: %1.</translation>
    </message>
    <message>
        <source>Worker</source>
        <translation>Participante</translation>
    </message>
    <message>
        <source>Written</source>
        <translation>Escritas</translation>
    </message>
    <message>
        <source>Qualifying</source>
        <translation>Calificación</translation>
    </message>
    <message>
        <source>Hidden checks</source>
        <translation>Controles ocultos</translation>
    </message>
    <message>
        <source>%1 (set aside)</source>
        <translation>%1 (apartado)</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>Serie</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Inferior</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Superior</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Aciertos</translation>
    </message>
    <message>
        <source>Gleaner’s model is measured on a fifth of the labels, for lack of test rows: %1 in the target, and %2 elsewhere.</source>
        <translation>A falta de filas de prueba, el modelo de Gleaner se mide en una quinta parte de las etiquetas: %1 en el objetivo y %2 fuera de él.</translation>
    </message>
    <message>
        <source>Gleaner’s model is measured on %1 test rows in the target, and %2 elsewhere.</source>
        <translation>El modelo de Gleaner se mide en %1 filas de prueba del objetivo y %2 fuera de él.</translation>
    </message>
    <message>
        <source>The start has every label that no batch brought. Bands and brackets are 95% intervals.</source>
        <translation>El inicio incluye todas las etiquetas que no vinieron de un lote. Las bandas y los paréntesis son intervalos del 95&#xa0;%.</translation>
    </message>
    <message>
        <source>Everything else</source>
        <translation>Todo lo demás</translation>
    </message>
    <message>
        <source>Not clearly: with %1 labels, the error rate in “%2” went from %3 to %4, which may be chance.</source>
        <translation>No está claro: con %1 etiquetas, la tasa de error en «%2» pasó del %3 al %4, lo que puede ser azar.</translation>
    </message>
    <message>
        <source>Yes: %1 labels cut the error rate in “%2” from %3 to %4.</source>
        <translation>Sí: %1 etiquetas redujeron la tasa de error en «%2» del %3 al %4.</translation>
    </message>
    <message>
        <source>No: with %1 labels, the error rate in “%2” rose from %3 to %4.</source>
        <translation>No: con %1 etiquetas, la tasa de error en «%2» subió del %3 al %4.</translation>
    </message>
    <message>
        <source>Is the labelling paying off?</source>
        <translation>¿Compensa el etiquetado?</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Etiquetas</translation>
    </message>
    <message>
        <source>What did it take?</source>
        <translation>¿Cuánto trabajo costó?</translation>
    </message>
    <message>
        <source>These labels came from files, so there are no working hours to show.</source>
        <translation>Estas etiquetas vinieron de archivos, así que no hay horas de trabajo que mostrar.</translation>
    </message>
    <message>
        <source>The annotators spent %1 hours, or %2 seconds for a label.</source>
        <translation>Los anotadores dedicaron %1 horas, o %2 segundos por etiqueta.</translation>
    </message>
    <message>
        <source>Annotator hours</source>
        <translation>Horas de anotación</translation>
    </message>
    <message>
        <source>another %1 labels should lower the error rate in “%5” by %2 points (90% interval: %3 to %4)</source>
        <translation>otras %1 etiquetas deberían bajar la tasa de error en «%5» en %2 puntos (intervalo del 90&#xa0;%: de %3 a %4)</translation>
    </message>
    <message>
        <source>Go on: %1.</source>
        <translation>Siga: %1.</translation>
    </message>
    <message>
        <source>Consider stopping: %1, which is little.</source>
        <translation>Considere parar: %1, lo cual es poco.</translation>
    </message>
    <message>
        <source>It could go either way: %1.</source>
        <translation>El resultado es incierto: %1.</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Ronda</translation>
    </message>
    <message>
        <source>Fall in the slot error rate</source>
        <translation>Descenso de la tasa de error de slots</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Medido</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Previsto</translation>
    </message>
    <message>
        <source>Should we go on?</source>
        <translation>¿Conviene seguir?</translation>
    </message>
    <message>
        <source>&lt; %L1</source>
        <translation>&lt; %L1</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>Horas</translation>
    </message>
    <message>
        <source>p, against the start</source>
        <translation>p, frente al inicio</translation>
    </message>
    <message>
        <source>p, against the last</source>
        <translation>p, frente a la anterior</translation>
    </message>
    <message>
        <source>SER elsewhere</source>
        <translation>SER del resto</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>The rounds removed %1 of the errors, which the selection paper’s test finds significant; that test is lenient, so trust the interval more.</source>
        <translation>Las rondas eliminaron el %1 de los errores, lo cual es significativo según la prueba del artículo sobre selección; esa prueba es poco exigente, así que confíe más en el intervalo.</translation>
    </message>
    <message>
        <source>The rounds removed %1 of the errors, which the selection paper’s test does not find significant.</source>
        <translation>Las rondas eliminaron el %1 de los errores, lo cual no es significativo según la prueba del artículo sobre selección.</translation>
    </message>
    <message>
        <source>Round by round</source>
        <translation>Ronda a ronda</translation>
    </message>
    <message>
        <source>Rise</source>
        <translation>Aumento</translation>
    </message>
    <message>
        <source>Did anything else get worse?</source>
        <translation>¿Empeoró algo más?</translation>
    </message>
    <message>
        <source>No other domain got clearly worse.</source>
        <translation>Ningún otro dominio empeoró claramente.</translation>
    </message>
    <message>
        <source>Yes: the error rate rose in %1.</source>
        <translation>Sí: la tasa de error subió en %1.</translation>
    </message>
    <message>
        <source>No selected batch has labels yet. Select one and tag it, and this shows what it brought.</source>
        <translation>Ningún lote seleccionado tiene etiquetas aún. Seleccione uno y etiquételo, y aquí verá lo que aportó.</translation>
    </message>
    <message>
        <source>Progress in “%1”</source>
        <translation>Progreso en «%1»</translation>
    </message>
    <message>
        <source>No test row lies in “%1”, so there is nothing to measure on. Build a test set, or import test rows.</source>
        <translation>Ninguna fila de prueba está en «%1», así que no hay dónde medir. Cree un conjunto de prueba, o importe filas de prueba.</translation>
    </message>
    <message>
        <source>a sample of the traffic (%1 rows)</source>
        <translation>una muestra del tráfico (%1 filas)</translation>
    </message>
    <message>
        <source>the test rows (%1)</source>
        <translation>las filas de prueba (%1)</translation>
    </message>
    <message>
        <source>the training rows (%1), by cross-validation</source>
        <translation>las filas de entrenamiento (%1), con validación cruzada</translation>
    </message>
    <message>
        <source>the same rows</source>
        <translation>las mismas filas</translation>
    </message>
    <message>
        <source>the rows of its predictions (%1)</source>
        <translation>las filas de sus predicciones (%1)</translation>
    </message>
    <message>
        <source>Taken to mean out of scope: %1.</source>
        <translation>Se interpreta como fuera de alcance: %1.</translation>
    </message>
    <message>
        <source>Gleaner’s model</source>
        <translation>Gleaner</translation>
    </message>
    <message>
        <source>The rows are weighted back, so the figures estimate live traffic.</source>
        <translation>Las filas se reponderan, así que las cifras estiman el tráfico real.</translation>
    </message>
    <message>
        <source>These figures do not estimate live traffic, as a test set does: any selected rows are the hard ones, which biases them.</source>
        <translation>Estas cifras no estiman el tráfico real, como sí hace un conjunto de prueba: las filas seleccionadas son las difíciles, lo que las sesga.</translation>
    </message>
    <message>
        <source>So few rows give only a first impression: do not ship on fewer than %1.</source>
        <translation>Tan pocas filas solo dan una primera impresión: no pase a producción con menos de %1.</translation>
    </message>
    <message>
        <source>Gleaner’s model is trained on %1 rows, and measured on %2.</source>
        <translation>El modelo de Gleaner se entrena con %1 filas y se mide en %2.</translation>
    </message>
    <message>
        <source>%1 is measured on %2.</source>
        <translation>%1 se mide en %2.</translation>
    </message>
    <message>
        <source>(out of scope)</source>
        <translation>(fuera de alcance)</translation>
    </message>
    <message>
        <source>The first %1 of %2 rows for %3, with the errors first.</source>
        <translation>Las primeras %1 de %2 filas para %3, con los errores primero.</translation>
    </message>
    <message>
        <source>Rows: %2, for %3, with the errors first.</source>
        <translation>Filas: %2, para %3, con los errores primero.</translation>
    </message>
    <message>
        <source>Utterance</source>
        <translation>Enunciado</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>Predicción</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Confianza</translation>
    </message>
    <message>
        <source>In the target</source>
        <translation>En el objetivo</translation>
    </message>
    <message>
        <source>Elsewhere</source>
        <translation>Fuera de él</translation>
    </message>
    <message>
        <source>Unusable</source>
        <translation>Inservibles</translation>
    </message>
    <message>
        <source>Not tagged</source>
        <translation>Sin etiquetar</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Estrategia</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>Lote</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>Reserva</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Pasaron</translation>
    </message>
    <message>
        <source>Picked</source>
        <translation>Elegidos</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Segundos</translation>
    </message>
    <message>
        <source>All rounds</source>
        <translation>Todas las rondas</translation>
    </message>
    <message>
        <source>Picking these %1 utterances took %2 seconds in all.</source>
        <translation>Elegir estos %1 enunciados llevó %2 segundos en total.</translation>
    </message>
    <message>
        <source>Picks</source>
        <translation>Elegidos</translation>
    </message>
    <message>
        <source>What did the picks turn out to be?</source>
        <translation>¿Qué resultaron ser los elegidos?</translation>
    </message>
    <message>
        <source>None is tagged yet.</source>
        <translation>Aún no hay ninguno etiquetado.</translation>
    </message>
    <message>
        <source>Of those that are tagged, %1 lie in their target, %2 elsewhere, and %3 are unusable.</source>
        <translation>De los etiquetados, el %1 está en su objetivo, el %2 fuera de él y el %3 es inservible.</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Etapa</translation>
    </message>
    <message>
        <source>Utterances</source>
        <translation>Enunciados</translation>
    </message>
    <message>
        <source>Open in the pool</source>
        <translation>Disponibles en reserva</translation>
    </message>
    <message>
        <source>Passed the filter</source>
        <translation>Pasaron el filtro</translation>
    </message>
    <message>
        <source>Tagged</source>
        <translation>Etiquetados</translation>
    </message>
    <message>
        <source>From the pool to batch %1</source>
        <translation>De la reserva al lote %1</translation>
    </message>
    <message>
        <source>Share of them</source>
        <translation>Proporción</translation>
    </message>
    <message>
        <source>%1 of 3 votes</source>
        <translation>%1 de 3 votos</translation>
    </message>
    <message>
        <source>The committee’s votes in batch %1</source>
        <translation>Los votos del comité en el lote %1</translation>
    </message>
    <message>
        <source>The three classifiers disagree on %1 of the picks.</source>
        <translation>Los tres clasificadores discrepan en el %1 de los elegidos.</translation>
    </message>
    <message>
        <source>Score (the lowest are picked)</source>
        <translation>Puntuación (se eligen las más bajas)</translation>
    </message>
    <message>
        <source>Passed, but not picked</source>
        <translation>Pasaron, pero no se eligieron</translation>
    </message>
    <message>
        <source>The scores in batch %1</source>
        <translation>Las puntuaciones del lote %1</translation>
    </message>
    <message>
        <source>The batch takes the lowest %1 of those that passed the filter.</source>
        <translation>De los que pasaron el filtro, el lote toma los de menor puntuación (%1).</translation>
    </message>
    <message>
        <source>Turned out</source>
        <translation>Resultó ser</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>Votes</source>
        <translation>Votos</translation>
    </message>
    <message>
        <source>Sure of slots</source>
        <translation>Certeza en slots</translation>
    </message>
    <message>
        <source>%1 of 3</source>
        <translation>%1 de 3</translation>
    </message>
    <message>
        <source>Why it was picked</source>
        <translation>Por qué se eligió</translation>
    </message>
    <message>
        <source>The picks of batch %1</source>
        <translation>Los elegidos del lote %1</translation>
    </message>
    <message>
        <source>Why the first was picked: %1</source>
        <translation>Por qué se eligió el primero: %1</translation>
    </message>
    <message>
        <source>Batch %1: %2, round %3</source>
        <translation>Lote %1: %2, ronda %3</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Selección</translation>
    </message>
    <message>
        <source>What was picked, and why?</source>
        <translation>¿Qué se eligió y por qué?</translation>
    </message>
    <message>
        <source>No batch has been selected for training yet.</source>
        <translation>Aún no se ha seleccionado ningún lote para entrenamiento.</translation>
    </message>
    <message>
        <source>%1 in one round</source>
        <translation>%1 en una ronda</translation>
    </message>
    <message>
        <source>Targets: %1. First labels: %2. Rounds: %3, of %4 each. Seeds: %5. Noise: %6.</source>
        <translation>Objetivos: %1. Etiquetas iniciales: %2. Rondas: %3, de %4 cada una. Semillas: %5. Ruido: %6.</translation>
    </message>
    <message>
        <source>The judge is the model of one domain from the paper by Peshterliev et al., a maximum-entropy intent classifier with an out-of-domain class and a CRF, trained anew after every round.</source>
        <translation>El juez es el modelo de un dominio del artículo de Peshterliev et al.: un clasificador de intenciones de máxima entropía con una clase fuera de dominio y un CRF, reentrenado tras cada ronda.</translation>
    </message>
    <message>
        <source>It is measured on the targets’ rows (%1) in a fifth of the corpus that was held out.</source>
        <translation>Se mide en las filas de los objetivos (%1) de una quinta parte del corpus que se dejó aparte.</translation>
    </message>
    <message>
        <source>It is measured on the targets’ test rows (%1).</source>
        <translation>Se mide en las filas de prueba de los objetivos (%1).</translation>
    </message>
    <message>
        <source>With hardly any rows outside a target there is no boundary to learn, so the strategies with a committee all picked as Gleaner then does. To tell them apart, take intents as the targets.</source>
        <translation>Sin apenas filas fuera de un objetivo no hay frontera que aprender, así que todas las estrategias con comité eligieron como hace Gleaner en ese caso. Para distinguirlas, use intenciones como objetivos.</translation>
    </message>
    <message>
        <source>Labels picked</source>
        <translation>Etiquetas elegidas</translation>
    </message>
    <message>
        <source>With %2 more labels, %1 takes the slot error rate from %3 to %4.</source>
        <translation>Con %2 etiquetas más, %1 lleva la tasa de error de slots del %3 al %4.</translation>
    </message>
    <message>
        <source>%1 learns fastest: with %2 more labels, it takes the slot error rate from %3 to %4.</source>
        <translation>%1 es la que aprende más rápido: con %2 etiquetas más, lleva la tasa de error de slots del %3 al %4.</translation>
    </message>
    <message>
        <source>%1*</source>
        <translation>%1*</translation>
    </message>
    <message>
        <source>%1 removes %2 of the errors.</source>
        <translation>%1 elimina el %2 de los errores.</translation>
    </message>
    <message>
        <source>After the last round, nothing is below %1, which removes %2 of the errors; a star marks a difference from it by the paper’s test.</source>
        <translation>Tras la última ronda, ninguna queda por debajo de %1, que elimina el %2 de los errores; un asterisco marca una diferencia con ella según la prueba del artículo.</translation>
    </message>
    <message>
        <source>%1 removes %2 of the errors, clearly more than the %3 of %4; a star marks a difference from that by the paper’s test.</source>
        <translation>%1 elimina el %2 de los errores, claramente más que el %3 de %4; un asterisco marca una diferencia con esta según la prueba del artículo.</translation>
    </message>
    <message>
        <source>%1 removes %2 of the errors, but its lead over the %3 of %4 may be chance, even where the paper’s lenient test gives it a star.</source>
        <translation>%1 elimina el %2 de los errores, pero su ventaja sobre el %3 de %4 puede ser azar, aunque la prueba poco exigente del artículo le dé un asterisco.</translation>
    </message>
    <message>
        <source>All targets</source>
        <translation>Todos los objetivos</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>Intervalo del 95&#xa0;%</translation>
    </message>
    <message>
        <source>Last SER</source>
        <translation>SER final</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>Errors removed (ΔSER)</source>
        <translation>Errores eliminados (ΔSER)</translation>
    </message>
    <message>
        <source>Labels saved</source>
        <translation>Etiquetas ahorradas</translation>
    </message>
    <message>
        <source>%1 ends no better than it starts, so it sets no mark to reach.</source>
        <translation>%1 no termina mejor de lo que empieza, así que no fija una meta que alcanzar.</translation>
    </message>
    <message>
        <source>Labels to reach %1</source>
        <translation>Etiquetas para llegar a %1</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Ahorro</translation>
    </message>
    <message>
        <source>Factor</source>
        <translation>Factor</translation>
    </message>
    <message>
        <source>No other strategy reaches the %1 of %2 with fewer labels.</source>
        <translation>Ninguna otra estrategia alcanza el %1 de %2 con menos etiquetas.</translation>
    </message>
    <message>
        <source>%1 needs about %2 labels to get as far as %3 does with %4.</source>
        <translation>%1 necesita unas %2 etiquetas para llegar adonde llega %3 con %4.</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Ruido</translation>
    </message>
    <message>
        <source>Words read</source>
        <translation>Palabras leídas</translation>
    </message>
    <message>
        <source>What was picked</source>
        <translation>Qué se eligió</translation>
    </message>
    <message>
        <source>Of what %1 picks, %2 is in the target, %3 belongs elsewhere and %4 is noise.</source>
        <translation>De lo que elige %1, el %2 está en el objetivo, el %3 queda fuera de él y el %4 es ruido.</translation>
    </message>
    <message>
        <source>Simulation</source>
        <translation>Simulación</translation>
    </message>
    <message>
        <source>Errors by labels</source>
        <translation>Errores según las etiquetas</translation>
    </message>
    <message>
        <source>Errors by labels in “%1”</source>
        <translation>Errores según las etiquetas en «%1»</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>Correctas</translation>
    </message>
    <message>
        <source>Incorrect</source>
        <translation>Incorrectas</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Desconocidas</translation>
    </message>
    <message>
        <source>Ship %1 without a threshold: that costs %2, and turning answers down saves nothing.</source>
        <translation>Use %1 en producción sin umbral: cuesta %2, y rechazar respuestas no ahorra nada.</translation>
    </message>
    <message>
        <source>At these costs it is cheapest to turn down every answer of %1: that costs %2, against %3 without a threshold.</source>
        <translation>Con estos costos, lo más barato es rechazar todas las respuestas de %1: cuesta %2, frente a %3 sin umbral.</translation>
    </message>
    <message>
        <source>Ship %1 with a threshold of %2: that costs %3 against %4 without one, and anything from %5 is statistically as good.</source>
        <translation>Use %1 en producción con un umbral de %2: cuesta %3, frente a %4 sin umbral, y cualquier valor de %5 es estadísticamente igual de bueno.</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 con umbral %2</translation>
    </message>
    <message>
        <source>What users get: %1</source>
        <translation>Lo que reciben los usuarios: %1</translation>
    </message>
    <message>
        <source>From the lowest threshold to the highest, incorrect answers go from %1 to %2, and unknowns from %3 to %4.</source>
        <translation>Del umbral más bajo al más alto, las respuestas incorrectas pasan del %1 al %2, y las desconocidas, del %3 al %4.</translation>
    </message>
    <message>
        <source>%1 names no intent for any row.</source>
        <translation>%1 no asigna intención a ninguna fila.</translation>
    </message>
    <message>
        <source>The confidence of %1 is too high (calibration error %2, AUROC %3).</source>
        <translation>La confianza de %1 es demasiado alta (error de calibración %2, AUROC %3).</translation>
    </message>
    <message>
        <source>The confidence of %1 is too low (calibration error %2, AUROC %3).</source>
        <translation>La confianza de %1 es demasiado baja (error de calibración %2, AUROC %3).</translation>
    </message>
    <message>
        <source>On average, %1 is right about as often as it says (calibration error %2, AUROC %3).</source>
        <translation>En promedio, %1 acierta más o menos tanto como indica (error de calibración %2, AUROC %3).</translation>
    </message>
    <message>
        <source>Answers that are right</source>
        <translation>Respuestas correctas</translation>
    </message>
    <message>
        <source>Perfectly calibrated</source>
        <translation>Calibración perfecta</translation>
    </message>
    <message>
        <source>Confidence from %1 to %2</source>
        <translation>Confianza de %1 a %2</translation>
    </message>
    <message>
        <source>Can the confidence be trusted?</source>
        <translation>¿Es fiable la confianza?</translation>
    </message>
    <message>
        <source>For %1, thresholds by intent save %2 of the cost, on rows that were not used to choose them.</source>
        <translation>Para %1, los umbrales por intención ahorran el %2 del costo, en filas que no se usaron para elegirlos.</translation>
    </message>
    <message>
        <source>Keep one threshold for %1: on rows that were not used to choose them, thresholds by intent save %2, which is no clear gain.</source>
        <translation>Mantenga un solo umbral para %1: en filas que no se usaron para elegirlos, los umbrales por intención ahorran el %2, que no es una mejora clara.</translation>
    </message>
    <message>
        <source>Do thresholds by intent pay?</source>
        <translation>¿Compensan los umbrales por intención?</translation>
    </message>
    <message>
        <source>Keep one threshold for %1: no intent clearly needs its own.</source>
        <translation>Mantenga un solo umbral para %1: ninguna intención necesita claramente uno propio.</translation>
    </message>
    <message>
        <source>Predicted intent</source>
        <translation>Intención predicha</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Umbral</translation>
    </message>
    <message>
        <source>As good</source>
        <translation>Equivalentes</translation>
    </message>
    <message>
        <source>Saves here</source>
        <translation>Ahorro aquí</translation>
    </message>
    <message>
        <source>(all others)</source>
        <translation>(todas las demás)</translation>
    </message>
    <message>
        <source>Costs of an error and an unknown</source>
        <translation>Costos de un error y una desconocida</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Costo</translation>
    </message>
    <message>
        <source>At its cheapest threshold, %1 answers %2 of the requests correctly and %3 incorrectly.</source>
        <translation>Con su umbral de menor costo, %1 responde bien al %2 de las peticiones y mal al %3.</translation>
    </message>
    <message>
        <source>It turns down %1 of those that are out of scope, which counts as correct.</source>
        <translation>Rechaza el %1 de las que están fuera de alcance, lo que cuenta como correcto.</translation>
    </message>
    <message>
        <source>Cheapest thresholds</source>
        <translation>Umbrales de menor costo</translation>
    </message>
    <message>
        <source>%1 and %2, or by intent</source>
        <translation>%1 y %2, o por intención</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Peticiones</translation>
    </message>
    <message>
        <source>Which threshold do we ship?</source>
        <translation>¿Qué umbral usar en producción?</translation>
    </message>
    <message>
        <source>Threshold (above 1, everything is turned down)</source>
        <translation>Umbral (por encima de 1 se rechaza todo)</translation>
    </message>
    <message>
        <source>Total cost</source>
        <translation>Costo total</translation>
    </message>
    <message>
        <source>Cheapest, at %1</source>
        <translation>Menor costo, en %1</translation>
    </message>
    <message>
        <source>Statistically as good</source>
        <translation>Estadísticamente equivalente</translation>
    </message>
    <message>
        <source>On as many requests, Gleaner’s model would cost %1 at its own threshold.</source>
        <translation>Con las mismas peticiones, el modelo de Gleaner costaría %1 con su propio umbral.</translation>
    </message>
    <message>
        <source>A threshold does not carry over to another model.</source>
        <translation>Un umbral no sirve para otro modelo.</translation>
    </message>
    <message>
        <source>No row states an intent, so there is nothing to weigh.</source>
        <translation>Ninguna fila indica una intención, así que no hay nada que sopesar.</translation>
    </message>
    <message>
        <source>Scoring the pool</source>
        <translation>Puntuando la reserva</translation>
    </message>
    <message>
        <source>%1 searched the open utterances (%2), and weighed those that may be in the target (%3). Each pick should prevent the most errors, given the picks before it.</source>
        <translation>%1 buscó en los enunciados disponibles (%2) y sopesó los que pueden estar en el objetivo (%3). Cada elegido debería evitar el mayor número de errores, dados los anteriores.</translation>
    </message>
    <message>
        <source>%1 drew at random from the open utterances (%2).</source>
        <translation>%1 eligió al azar entre los enunciados disponibles (%2).</translation>
    </message>
    <message>
        <source>%1 scored every open utterance (%2), and its filter kept %3.</source>
        <translation>%1 puntuó todos los enunciados disponibles (%2), y su filtro dejó %3.</translation>
    </message>
    <message>
        <source>%1 of the 3 classifiers put it in the target (logistic %2, squared %3, hinge %4; 0 is the boundary).</source>
        <translation>Clasificadores que lo sitúan en el objetivo: %1 de 3 (logístico %2, cuadrático %3, hinge %4; 0 es la frontera).</translation>
    </message>
    <message>
        <source>It is probably in the target, but a model trained on the labels so far would turn it away, or nearly. Its label should bring in others with the same words.</source>
        <translation>Probablemente está en el objetivo, pero un modelo entrenado con las etiquetas actuales lo rechazaría, o casi. Su etiqueta debería atraer a otros con las mismas palabras.</translation>
    </message>
    <message>
        <source>The model is unsure of its intent, as it is of others with the same words.</source>
        <translation>El modelo duda de su intención, como de la de otros con las mismas palabras.</translation>
    </message>
    <message>
        <source>The tagger is unsure of its slots, as it is of others with the same words.</source>
        <translation>El etiquetador duda de sus slots, como de los de otros con las mismas palabras.</translation>
    </message>
    <message>
        <source>Of the rows that were left, it has the most to teach the model.</source>
        <translation>De las filas que quedaban, es la que más puede enseñar al modelo.</translation>
    </message>
    <message>
        <source>It was marked unsupported before the target was added, and now looks like the target.</source>
        <translation>Se marcó como no admitido antes de añadir el objetivo, y ahora se parece al objetivo.</translation>
    </message>
    <message>
        <source>Too few rows passed the filter, and this one was among the nearest to passing.</source>
        <translation>Muy pocas filas pasaron el filtro, y esta fue de las que más cerca estuvieron.</translation>
    </message>
    <message>
        <source>It has a keyword, and words that the picks before it lack.</source>
        <translation>Tiene una palabra clave, y palabras que faltan en los elegidos antes.</translation>
    </message>
    <message>
        <source>It has common words that the picks before it lack.</source>
        <translation>Tiene palabras frecuentes que faltan en los elegidos antes.</translation>
    </message>
    <message>
        <source>The model can hardly choose between two intents for it: its score is %1.</source>
        <translation>El modelo apenas logra decidirse entre dos intenciones: su puntuación es %1.</translation>
    </message>
    <message>
        <source>It was drawn at random from the %1 that passed the filter.</source>
        <translation>Se eligió al azar entre los %1 que pasaron el filtro.</translation>
    </message>
    <message>
        <source>Its score of %1 is among the %2 lowest of the %3 that passed the filter.</source>
        <translation>Su puntuación de %1 está entre las %2 más bajas de los %3 que pasaron el filtro.</translation>
    </message>
    <message>
        <source>No open utterance contains %1, so this is a varied sample of the pool.</source>
        <translation>Ningún enunciado disponible contiene %1, así que es una muestra variada de la reserva.</translation>
    </message>
    <message>
        <source>Chosen for variety among the utterances with %1 (%2 of %3).</source>
        <translation>Elegidos por su variedad entre los enunciados con %1 (%2 de %3).</translation>
    </message>
    <message numerus="yes">
        <source>The %Ln most like those filled the batch.</source>
        <translation>
            <numerusform>El lote se completó con %Ln más, el más parecido a ellos.</numerusform>
            <numerusform>El lote se completó con los %Ln más parecidos a ellos.</numerusform>
        </translation>
    </message>
    <message>
        <source>The pool was limited to: %1.</source>
        <translation>La reserva se limitó a: %1.</translation>
    </message>
    <message>
        <source>These rows were sent from the data browser.</source>
        <translation>Estas filas se enviaron desde la página Datos.</translation>
    </message>
    <message>
        <source>These are the rows of an intent that is being split. Each keeps its label until it is answered.</source>
        <translation>Son las filas de una intención que se está dividiendo. Cada una conserva su etiqueta hasta que se responde.</translation>
    </message>
    <message>
        <source>This is a stratified sample of all traffic, in random order. Weighted back, it estimates how the model does on live requests.</source>
        <translation>Es una muestra estratificada de todo el tráfico, en orden aleatorio. Reponderada, estima cómo rinde el modelo con peticiones reales.</translation>
    </message>
    <message>
        <source>These are the phrasings of a crowd job. Each joins the training data once its judges accept it.</source>
        <translation>Son las formulaciones de una campaña. Cada una pasa a los datos de entrenamiento cuando sus jueces la aceptan.</translation>
    </message>
    <message numerus="yes">
        <source>These are varied rows of a cluster of about %Ln utterance(s) that fitted no known intent. Its typical phrases are %1.</source>
        <translation>
            <numerusform>Son filas variadas de un grupo de aproximadamente %Ln enunciado que no encajaba en ninguna intención conocida. Sus frases típicas son %1.</numerusform>
            <numerusform>Son filas variadas de un grupo de aproximadamente %Ln enunciados que no encajaba en ninguna intención conocida. Sus frases típicas son %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>These rows were sent to you. When you are done, close this file and send it back.</source>
        <translation>Estas filas se le enviaron a usted. Cuando termine, cierre este archivo y devuélvalo.</translation>
    </message>
    <message>
        <source>This is a qualifying round: the labels of its rows are known, and the answers change none.</source>
        <translation>Es una ronda de calificación: las etiquetas de sus filas se conocen, y las respuestas no cambian ninguna.</translation>
    </message>
    <message>
        <source>There are hardly any labels outside the target, so a sample of the pool stood in for them.</source>
        <translation>Apenas hay etiquetas fuera del objetivo, así que las sustituyó una muestra de la reserva.</translation>
    </message>
    <message>
        <source>With hardly any labels outside the target there is no boundary to learn, so what is worded like the labels counted as inside.</source>
        <translation>Sin apenas etiquetas fuera del objetivo no hay frontera que aprender, así que se consideró dentro lo redactado como las filas etiquetadas.</translation>
    </message>
    <message>
        <source>With hardly any labels outside the target there is no boundary to learn, so these are the utterances that are hardest to place among its intents.</source>
        <translation>Sin apenas etiquetas fuera del objetivo no hay frontera que aprender, así que estos son los enunciados más difíciles de ubicar entre sus intenciones.</translation>
    </message>
    <message>
        <source>None of the %1 is worded like the labels.</source>
        <translation>Ninguno de los %1 está redactado como las filas etiquetadas.</translation>
    </message>
    <message>
        <source>Only those worded like the labels were considered (%1 of %2).</source>
        <translation>Solo se consideraron los redactados como las filas etiquetadas (%1 de %2).</translation>
    </message>
    <message>
        <source>The target has no labels yet, so this is a varied sample of the pool. Keywords would narrow it.</source>
        <translation>El objetivo aún no tiene etiquetas, así que es una muestra variada de la reserva. Unas palabras clave la acotarían.</translation>
    </message>
    <message>
        <source>The target has no slots, so the CRF played no part.</source>
        <translation>El objetivo no tiene slots, así que el CRF no intervino.</translation>
    </message>
    <message numerus="yes">
        <source>The %Ln nearest to passing filled the batch.</source>
        <translation>
            <numerusform>El lote se completó con %Ln más, el más cercano a pasar el filtro.</numerusform>
            <numerusform>El lote se completó con los %Ln más cercanos a pasar el filtro.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It opens with %Ln request(s) marked unsupported before the target was added.</source>
        <translation>
            <numerusform>Empieza con %Ln petición marcada como no admitida antes de añadir el objetivo.</numerusform>
            <numerusform>Empieza con %Ln peticiones marcadas como no admitidas antes de añadir el objetivo.</numerusform>
        </translation>
    </message>
    <message>
        <source>The pool had no more to give.</source>
        <translation>La reserva no daba para más.</translation>
    </message>
    <message>
        <source>No more were within the limits.</source>
        <translation>No había más dentro de los límites.</translation>
    </message>
    <message>
        <source>The tagger is %1 sure of its slots.</source>
        <translation>El etiquetador tiene una certeza del %1 en sus slots.</translation>
    </message>
    <message>
        <source>Finding the target in the pool</source>
        <translation>Buscando el objetivo en la reserva</translation>
    </message>
    <message>
        <source>Choosing the batch</source>
        <translation>Eligiendo el lote</translation>
    </message>
    <message>
        <source>Probably in the target, and should prevent the most errors on the rest of it.</source>
        <translation>Probablemente en el objetivo, y debería evitar el mayor número de errores en el resto de él.</translation>
    </message>
    <message>
        <source>Probably in the target, and least certain in domain and slots.</source>
        <translation>Probablemente en el objetivo, y con la menor certeza en dominio y slots.</translation>
    </message>
    <message>
        <source>Probably in the target, and nearest to its boundary on average.</source>
        <translation>Probablemente en el objetivo, y lo más cerca de su frontera en promedio.</translation>
    </message>
    <message>
        <source>Probably in the target, and near its boundary for all three classifiers.</source>
        <translation>Probablemente en el objetivo, y cerca de su frontera para los tres clasificadores.</translation>
    </message>
    <message>
        <source>Disputed by the classifiers, and least certain in domain and slots.</source>
        <translation>Con desacuerdo entre los clasificadores, y con la menor certeza en dominio y slots.</translation>
    </message>
    <message>
        <source>Disputed by the classifiers, and nearest to the boundary on average.</source>
        <translation>Con desacuerdo entre los clasificadores, y lo más cerca de la frontera en promedio.</translation>
    </message>
    <message>
        <source>Disputed by the classifiers, and near the boundary for all three.</source>
        <translation>Con desacuerdo entre los clasificadores, y cerca de la frontera para los tres.</translation>
    </message>
    <message>
        <source>Only just in the target, according to one logistic classifier.</source>
        <translation>Dentro del objetivo por muy poco, según un clasificador logístico.</translation>
    </message>
    <message>
        <source>Random, among those that the model puts in the target.</source>
        <translation>Al azar, entre los que el modelo sitúa en el objetivo.</translation>
    </message>
    <message>
        <source>Random, from the whole pool.</source>
        <translation>Al azar, de toda la reserva.</translation>
    </message>
    <message>
        <source>“%1” is not an IP address. Use one of this machine&apos;s, such as 127.0.0.1.</source>
        <translation>«%1» no es una dirección IP. Use una de esta máquina, como 127.0.0.1.</translation>
    </message>
    <message>
        <source>A port is a number from 0 to 65535.</source>
        <translation>Un puerto es un número de 0 a 65535.</translation>
    </message>
    <message>
        <source>Port %1 is in use. Stop the server that has it, or choose another.</source>
        <translation>El puerto %1 está en uso. Detenga el servidor que lo ocupa, o elija otro.</translation>
    </message>
    <message>
        <source>Cannot listen on port %1 of %2: %3</source>
        <translation>No se puede escuchar en el puerto %1 de %2: %3</translation>
    </message>
    <message>
        <source>“%1” must be a string.</source>
        <translation>«%1» debe ser una cadena.</translation>
    </message>
    <message>
        <source>“%1” must be one of: %2.</source>
        <translation>«%1» debe ser uno de estos: %2.</translation>
    </message>
    <message>
        <source>“lease” must be the number that came with the task.</source>
        <translation>«lease» debe ser el número que vino con la tarea.</translation>
    </message>
    <message>
        <source>The request cannot be read: %1.</source>
        <translation>No se puede leer la solicitud: %1.</translation>
    </message>
    <message>
        <source>There is no batch %1, or it was discarded.</source>
        <translation>El lote %1 no existe o se descartó.</translation>
    </message>
    <message>
        <source>A long edit of %1 is running elsewhere. Try again when it has finished.</source>
        <translation>Hay una edición larga de %1 en curso en otro lugar. Reinténtelo cuando termine.</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full.</source>
        <translation>El disco que contiene %1 está lleno.</translation>
    </message>
    <message>
        <source>%1 is damaged (%2). Restore it from a backup.</source>
        <translation>%1 está dañado (%2). Restáurelo desde una copia de seguridad.</translation>
    </message>
    <message>
        <source>Cannot use %1: %2.</source>
        <translation>No se puede usar %1: %2.</translation>
    </message>
    <message>
        <source>That is no address of a project. Write it as postgresql://LOGIN@HOST/DATABASE, and characters such as / ? # in a password as %2F %3F %23.</source>
        <translation>No es la dirección de un proyecto. Escríbala como postgresql://USUARIO@HOST/BASE, y los caracteres como / ? # de una contraseña, como %2F %3F %23.</translation>
    </message>
    <message>
        <source>The connection to %1 is lost.</source>
        <translation>Se perdió la conexión con %1.</translation>
    </message>
    <message>
        <source>Qt’s driver for PostgreSQL is not installed. In Debian it is libqt6sql6-psql.</source>
        <translation>El controlador de Qt para PostgreSQL no está instalado. En Debian es libqt6sql6-psql.</translation>
    </message>
    <message>
        <source>%1 needs your password.</source>
        <translation>%1 requiere su contraseña.</translation>
    </message>
    <message>
        <source>Cannot connect to %1: %2.</source>
        <translation>No se puede conectar con %1: %2.</translation>
    </message>
    <message>
        <source>Another machine must prove its name with a certificate. If your own authority signed it, add ?sslrootcert=FILE to the address.</source>
        <translation>Otra máquina debe acreditar su nombre con un certificado. Si lo firmó su propia autoridad, añada ?sslrootcert=ARCHIVO a la dirección.</translation>
    </message>
    <message>
        <source>Only a lead can do that, and “%1” is an annotator.</source>
        <translation>Solo un responsable puede hacer eso, y «%1» es anotador.</translation>
    </message>
    <message>
        <source>The server has no login “%1”. Its administrator can make one with createuser.</source>
        <translation>El servidor no tiene el usuario «%1». Su administrador puede crearlo con createuser.</translation>
    </message>
    <message>
        <source>The login “%1” may not do that in %2: %3.</source>
        <translation>El usuario «%1» no puede hacer eso en %2: %3.</translation>
    </message>
    <message>
        <source>%1 is read-only.</source>
        <translation>%1 es de solo lectura.</translation>
    </message>
    <message>
        <source>%1 or its folder is read-only.</source>
        <translation>%1 o su carpeta es de solo lectura.</translation>
    </message>
    <message>
        <source>Enrichment %1</source>
        <translation>Enriquecimiento %1</translation>
    </message>
    <message>
        <source>%1 cannot be brought up to date, because it refers to rows that it lacks.</source>
        <translation>%1 no se puede actualizar, porque remite a filas que no tiene.</translation>
    </message>
    <message>
        <source>%1 is not a backup of a Gleaner project.</source>
        <translation>%1 no es una copia de seguridad de un proyecto de Gleaner.</translation>
    </message>
    <message>
        <source>%1 is a backup. Restore it to a new project.</source>
        <translation>%1 es una copia de seguridad. Restáurela como proyecto nuevo.</translation>
    </message>
    <message>
        <source>%1 was saved by a newer Gleaner: its format is version %2, and this one reads up to %3.</source>
        <translation>%1 se guardó con un Gleaner más reciente: su formato es la versión %2, y este lee hasta la %3.</translation>
    </message>
    <message>
        <source>%1 has been moved, and takes no more changes. Go on in %2.</source>
        <translation>%1 se movió y no admite más cambios. Siga en %2.</translation>
    </message>
    <message>
        <source>Another program cleared this import away while it ran. Try again.</source>
        <translation>Otro programa eliminó esta importación mientras se ejecutaba. Reinténtelo.</translation>
    </message>
    <message>
        <source>Only a lead can do that.</source>
        <translation>Solo un responsable puede hacer eso.</translation>
    </message>
    <message>
        <source>That row is no longer in the project. It was purged.</source>
        <translation>Esa fila ya no está en el proyecto. Se purgó.</translation>
    </message>
    <message>
        <source>The project holds a damaged span.</source>
        <translation>El proyecto contiene un fragmento dañado.</translation>
    </message>
    <message>
        <source>An earlier import was undone while this one ran. Try again.</source>
        <translation>Se deshizo una importación anterior mientras se ejecutaba esta. Reinténtelo.</translation>
    </message>
    <message>
        <source>The rows are gone, but another program is reading %1, so its bytes are not wiped yet. Close that program, and open the project again.</source>
        <translation>Las filas ya no están, pero otro programa está leyendo %1, así que sus bytes aún no se han borrado. Cierre ese programa y vuelva a abrir el proyecto.</translation>
    </message>
    <message>
        <source>%1 already holds a project. A new project never replaces one.</source>
        <translation>%1 ya contiene un proyecto. Un proyecto nuevo nunca reemplaza a otro.</translation>
    </message>
    <message>
        <source>%1 has the encoding %2. Create the database with UTF8.</source>
        <translation>%1 tiene la codificación %2. Cree la base de datos con UTF8.</translation>
    </message>
    <message>
        <source>The database %1 holds no project.</source>
        <translation>La base de datos %1 no contiene ningún proyecto.</translation>
    </message>
    <message>
        <source>The login “%1” is not in the team of %2. A lead can add it.</source>
        <translation>El usuario «%1» no está en el equipo de %2. Un responsable puede añadirlo.</translation>
    </message>
    <message>
        <source>The login “%2” must be the first to open %1 with this version.</source>
        <translation>El usuario «%2» debe ser el primero en abrir %1 con esta versión.</translation>
    </message>
    <message>
        <source>The rows are gone, but the server’s files of %1 are not wiped yet. That happens when the login “%2” opens the project.</source>
        <translation>Las filas ya no están, pero los archivos de %1 en el servidor aún no se han limpiado. Ocurrirá cuando el usuario «%2» abra el proyecto.</translation>
    </message>
    <message>
        <source>There is not enough memory for this.</source>
        <translation>No hay memoria suficiente para esto.</translation>
    </message>
    <message>
        <source>Internal error: %1</source>
        <translation>Error interno: %1</translation>
    </message>
    <message>
        <source>Cannot write to the folder %1.</source>
        <translation>No se puede escribir en la carpeta %1.</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>Cancelado. No se cambió nada.</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1&#xa0;%</translation>
    </message>
    <message>
        <source>The Unicode library failed: %1</source>
        <translation>Falló la biblioteca Unicode: %1</translation>
    </message>
    <message>
        <source>… and %L1 more.</source>
        <translation>… y %L1 más.</translation>
    </message>
    <message>
        <source>A report&apos;s name ends in .html, and %1 does not.</source>
        <translation>El nombre de un informe termina en .html, y %1 no.</translation>
    </message>
    <message>
        <source>There is no folder %1.</source>
        <translation>No existe la carpeta %1.</translation>
    </message>
    <message>
        <source>Written by Gleaner on %1.</source>
        <translation>Generado por Gleaner el %1.</translation>
    </message>
    <message>
        <source>Cannot create the folder %1.</source>
        <translation>No se puede crear la carpeta %1.</translation>
    </message>
    <message>
        <source>Rows that are right</source>
        <translation>Filas correctas</translation>
    </message>
    <message>
        <source>Errors: the stronger, the more</source>
        <translation>Errores: a más color, más errores</translation>
    </message>
    <message>
        <source>Right: %1</source>
        <translation>Aciertos: %1</translation>
    </message>
    <message>
        <source>Errors: %1</source>
        <translation>Errores: %1</translation>
    </message>
    <message>
        <source>A chart is saved as .png, .svg or .csv, and a table as .csv.</source>
        <translation>Un gráfico se guarda como .png, .svg o .csv, y una tabla como .csv.</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1 (de %2 a %3)</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Tick &amp;all shown</source>
        <translation>Marcar &amp;las visibles</translation>
    </message>
    <message>
        <source>&amp;Untick all shown</source>
        <translation>Desm&amp;arcar las visibles</translation>
    </message>
    <message>
        <source>Tick what a person would ask for. You can rename them afterwards.</source>
        <translation>Marque lo que pediría una persona. Puede cambiar los nombres después.</translation>
    </message>
    <message>
        <source>What was left out</source>
        <translation>Lo que se excluyó</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message numerus="yes">
        <source>Add %Ln intent(s)</source>
        <translation>
            <numerusform>Añadir %Ln intención</numerusform>
            <numerusform>Añadir %Ln intenciones</numerusform>
        </translation>
    </message>
    <message>
        <source>What is the job called? Workers do not see its name.</source>
        <translation>¿Cómo se llama la campaña? Los participantes no ven el nombre.</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Crear</translation>
    </message>
    <message>
        <source>Invitation links</source>
        <translation>Enlaces de invitación</translation>
    </message>
    <message>
        <source>Send each worker one of these. Copy them now: they cannot be shown again.</source>
        <translation>Envíe uno a cada participante. Cópielos ahora: no se pueden volver a mostrar.</translation>
    </message>
    <message>
        <source>Copy all and close</source>
        <translation>Copiar todos y cerrar</translation>
    </message>
    <message>
        <source>New job</source>
        <translation>Nueva campaña</translation>
    </message>
    <message>
        <source>Copy the job</source>
        <translation>Copiar la campaña</translation>
    </message>
    <message>
        <source>renaming the job</source>
        <translation>el cambio de nombre de la campaña</translation>
    </message>
    <message>
        <source>Rename the job</source>
        <translation>Renombrar la campaña</translation>
    </message>
    <message>
        <source>What is the job called?</source>
        <translation>¿Cómo se llama la campaña?</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Remove the draft “%1”? This cannot be undone.</source>
        <translation>¿Quitar el borrador «%1»? No se puede deshacer.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Start a pilot</source>
        <translation>Iniciar un piloto</translation>
    </message>
    <message>
        <source>The job asks for so many phrasings and has them judged. Then you can read them, pause, revise the instructions, and go on.</source>
        <translation>La campaña pide esta cantidad de formulaciones y las somete a juicio. Luego puede leerlas, pausar, ajustar las instrucciones y seguir.</translation>
    </message>
    <message>
        <source>&amp;Phrasings</source>
        <translation>&amp;Formulaciones</translation>
    </message>
    <message>
        <source>Close the job? Workers are told not to come back. Its accepted phrasings stay.</source>
        <translation>¿Finalizar la campaña? Se indicará a los participantes que no vuelvan. Las formulaciones aceptadas se conservan.</translation>
    </message>
    <message>
        <source>Close the job</source>
        <translation>Finalizar la campaña</translation>
    </message>
    <message>
        <source>Invite workers</source>
        <translation>Invitar a participantes</translation>
    </message>
    <message>
        <source>Each link lets one worker in, who then needs no id.</source>
        <translation>Cada enlace da acceso a un participante, que ya no necesita ID.</translation>
    </message>
    <message>
        <source>&amp;Links</source>
        <translation>En&amp;laces</translation>
    </message>
    <message>
        <source>Make the links</source>
        <translation>Crear los enlaces</translation>
    </message>
    <message>
        <source>Verify a code</source>
        <translation>Verificar un código</translation>
    </message>
    <message>
        <source>Completion code</source>
        <translation>Código de finalización</translation>
    </message>
    <message>
        <source>Paste the completion code that a worker gave</source>
        <translation>Pegue el código de finalización que entregó un participante</translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln row(s) to %1.</source>
        <translation>
            <numerusform>%Ln fila exportada a %1.</numerusform>
            <numerusform>%Ln filas exportadas a %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>writing-tasks</source>
        <translation>tareas-redaccion</translation>
    </message>
    <message>
        <source>judging-tasks</source>
        <translation>tareas-juicio</translation>
    </message>
    <message>
        <source>payments</source>
        <translation>pagos</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Comma-separated table (*.csv)</source>
        <translation>Tabla separada por comas (*.csv)</translation>
    </message>
    <message>
        <source>The file’s first rows</source>
        <translation>Primeras filas del archivo</translation>
    </message>
    <message>
        <source>Seconds taken</source>
        <translation>Segundos usados</translation>
    </message>
    <message>
        <source>Or else the intent</source>
        <translation>O bien la intención</translation>
    </message>
    <message>
        <source>Another &amp;answer</source>
        <translation>Otra &amp;respuesta</translation>
    </message>
    <message>
        <source>Which column holds what? An answer is a phrasing or a judgment, and its task is the one that Gleaner exported. A phrasing without a task needs an intent.</source>
        <translation>¿Qué contiene cada columna? Una respuesta es una formulación o un juicio, y su tarea es la que exportó Gleaner. Una formulación sin tarea necesita una intención.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Respuesta</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Tarea</translation>
    </message>
    <message>
        <source>to the task</source>
        <translation>a la tarea</translation>
    </message>
    <message>
        <source>Writing, for this intent</source>
        <translation>Redacción, para esta intención</translation>
    </message>
    <message>
        <source>Empty it to go back to the instructions for all intents.</source>
        <translation>Vacíelo para volver a las instrucciones de todas las intenciones.</translation>
    </message>
    <message>
        <source>Writing, for intents without their own</source>
        <translation>Redacción, para intenciones sin las suyas</translation>
    </message>
    <message>
        <source>The consent that workers give first</source>
        <translation>El consentimiento previo de los participantes</translation>
    </message>
    <message>
        <source>The fewest characters that must differ, with the values masked. 0 turns it off.</source>
        <translation>El mínimo de caracteres que deben diferir, con los valores ocultos. 0 lo desactiva.</translation>
    </message>
    <message>
        <source>Distance from the example</source>
        <translation>Distancia al ejemplo</translation>
    </message>
    <message>
        <source>Distance from earlier phrasings</source>
        <translation>Distancia a las anteriores</translation>
    </message>
    <message>
        <source>Check the language</source>
        <translation>Comprobar el idioma</translation>
    </message>
    <message>
        <source>Questions…</source>
        <translation>Preguntas…</translation>
    </message>
    <message>
        <source>With known answers</source>
        <translation>Con respuesta conocida</translation>
    </message>
    <message>
        <source>Questions to qualify</source>
        <translation>Preguntas de calificación</translation>
    </message>
    <message>
        <source>Share right to pass</source>
        <translation>Aciertos para superarla</translation>
    </message>
    <message>
        <source>Hidden checks in 100 judgments</source>
        <translation>Controles ocultos por 100 juicios</translation>
    </message>
    <message>
        <source>Stop judging once the outcome is certain</source>
        <translation>Dejar de juzgar si el resultado es seguro</translation>
    </message>
    <message>
        <source>Weigh each vote by its judge’s reliability</source>
        <translation>Ponderar los votos por fiabilidad del juez</translation>
    </message>
    <message>
        <source>Most tasks for one worker</source>
        <translation>Máx. tareas por participante</translation>
    </message>
    <message>
        <source>Minutes for one task</source>
        <translation>Minutos por tarea</translation>
    </message>
    <message>
        <source>After that, the task goes to someone else.</source>
        <translation>Después, la tarea pasa a otra persona.</translation>
    </message>
    <message>
        <source>Only with an invitation</source>
        <translation>Solo con invitación</translation>
    </message>
    <message>
        <source>Validators</source>
        <translation>Validadores</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Instrucciones</translation>
    </message>
    <message>
        <source>Judges</source>
        <translation>Jueces</translation>
    </message>
    <message>
        <source>Workers</source>
        <translation>Participantes</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more file(s)</source>
        <translation>
            <numerusform>%1 y %n archivo más</numerusform>
            <numerusform>%1 y %n archivos más</numerusform>
        </translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Labelled rows train, and the others join the pool.</source>
        <translation>Las filas etiquetadas entrenan, y las demás van a la reserva.</translation>
    </message>
    <message>
        <source>To select from. Any labels are kept as another model&apos;s guesses.</source>
        <translation>Para seleccionar de ella. Si hay etiquetas, se guardan como predicciones de otro modelo.</translation>
    </message>
    <message>
        <source>Labelled rows that you trust.</source>
        <translation>Filas etiquetadas de su confianza.</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Prueba</translation>
    </message>
    <message>
        <source>Labelled rows to measure on. They are never selected.</source>
        <translation>Filas etiquetadas para medir. Nunca se seleccionan.</translation>
    </message>
    <message>
        <source>Out of scope</source>
        <translation>Fuera de alcance</translation>
    </message>
    <message>
        <source>Test rows that fit no intent, which the bot should turn down.</source>
        <translation>Filas de prueba que no encajan en ninguna intención y que el bot debería rechazar.</translation>
    </message>
    <message>
        <source>Negatives</source>
        <translation>Negativos</translation>
    </message>
    <message>
        <source>Unsupported requests and fragments.</source>
        <translation>Peticiones no admitidas y frases sueltas.</translation>
    </message>
    <message>
        <source>People&apos;s work</source>
        <translation>Trabajo de personas</translation>
    </message>
    <message>
        <source>Annotations, or judgments with a vote. They count as votes.</source>
        <translation>Anotaciones, o juicios con un voto. Cuentan como votos.</translation>
    </message>
    <message>
        <source>&amp;Text</source>
        <translation>&amp;Texto</translation>
    </message>
    <message>
        <source>&amp;Intent</source>
        <translation>&amp;Intención</translation>
    </message>
    <message>
        <source>Speaker</source>
        <translation>Hablante</translation>
    </message>
    <message>
        <source>Conversation</source>
        <translation>Conversación</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Fecha y hora</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Canal</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>Cualquier fecha</translation>
    </message>
    <message>
        <source>The last 7 days</source>
        <translation>Los últimos 7 días</translation>
    </message>
    <message>
        <source>The last 30 days</source>
        <translation>Los últimos 30 días</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>Este mes</translation>
    </message>
    <message>
        <source>Last month</source>
        <translation>El mes pasado</translation>
    </message>
</context>
<context>
    <name>commands</name>
    <message>
        <source>&amp;New project…</source>
        <translation>&amp;Nuevo proyecto…</translation>
    </message>
    <message>
        <source>&amp;Open project…</source>
        <translation>&amp;Abrir proyecto…</translation>
    </message>
    <message>
        <source>Open on a &amp;server…</source>
        <translation>Abrir en un ser&amp;vidor…</translation>
    </message>
    <message>
        <source>Opens the project of a team, which is in a PostgreSQL database.</source>
        <translation>Abre el proyecto de un equipo, que está en una base de datos PostgreSQL.</translation>
    </message>
    <message>
        <source>Back&amp;ups…</source>
        <translation>Copias de se&amp;guridad…</translation>
    </message>
    <message>
        <source>Lists the automatic backups, and restores one as a new project.</source>
        <translation>Muestra las copias automáticas y restaura una como proyecto nuevo.</translation>
    </message>
    <message>
        <source>Snaps&amp;hots…</source>
        <translation>Ins&amp;tantáneas…</translation>
    </message>
    <message>
        <source>Keeps the training data under a name, to compare it and export it again.</source>
        <translation>Guarda los datos de entrenamiento con un nombre, para compararlos y volver a exportarlos.</translation>
    </message>
    <message>
        <source>&amp;Move the project…</source>
        <translation>&amp;Mover el proyecto…</translation>
    </message>
    <message>
        <source>From a file to a server for a team, or from the server back to a file.</source>
        <translation>De un archivo a un servidor para un equipo, o del servidor de vuelta a un archivo.</translation>
    </message>
    <message>
        <source>Try the &amp;demo</source>
        <translation>Probar la &amp;demo</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importar…</translation>
    </message>
    <message>
        <source>Import a &amp;folder…</source>
        <translation>Importar &amp;una carpeta…</translation>
    </message>
    <message>
        <source>A bot&apos;s project, a corpus, or every file in it.</source>
        <translation>El proyecto de un bot, un corpus o todos los archivos que contenga.</translation>
    </message>
    <message>
        <source>I&amp;mports…</source>
        <translation>&amp;Historial de importaciones…</translation>
    </message>
    <message>
        <source>Lists the imports, to undo or redo any one of them.</source>
        <translation>Muestra las importaciones, para deshacer o rehacer cualquiera.</translation>
    </message>
    <message>
        <source>Lists of &amp;values…</source>
        <translation>&amp;Listas de valores…</translation>
    </message>
    <message>
        <source>Gives the model known values of slots, such as your cities or products.</source>
        <translation>Da al modelo valores conocidos de los slots, como sus ciudades o productos.</translation>
    </message>
    <message>
        <source>Chec&amp;k the project…</source>
        <translation>Veri&amp;ficar el proyecto…</translation>
    </message>
    <message>
        <source>Verifies the stored data, and names what is damaged.</source>
        <translation>Verifica los datos guardados e indica qué está dañado.</translation>
    </message>
    <message>
        <source>Export the &amp;training data…</source>
        <translation>E&amp;xportar datos de entrenamiento…</translation>
    </message>
    <message>
        <source>Export the &amp;untested training data…</source>
        <translation>Exportar &amp;entrenamiento sin textos de prueba…</translation>
    </message>
    <message>
        <source>Without the texts that are test rows too, for a model that you will measure.</source>
        <translation>Sin los textos que también son filas de prueba, para un modelo que vaya a medir.</translation>
    </message>
    <message>
        <source>Export the t&amp;est rows…</source>
        <translation>Exportar filas de &amp;prueba…</translation>
    </message>
    <message>
        <source>Export the &amp;negatives…</source>
        <translation>Exportar &amp;negativos…</translation>
    </message>
    <message>
        <source>Export the open &amp;pool…</source>
        <translation>Exportar la &amp;reserva disponible…</translation>
    </message>
    <message>
        <source>Export the &amp;annotations…</source>
        <translation>Exportar &amp;anotaciones…</translation>
    </message>
    <message>
        <source>Export the &amp;judgments…</source>
        <translation>Exportar &amp;juicios…</translation>
    </message>
    <message>
        <source>Write &amp;back to the bot…</source>
        <translation>Actualizar el &amp;bot…</translation>
    </message>
    <message>
        <source>Shows what would change in an imported bot&apos;s files, and then changes that.</source>
        <translation>Muestra qué cambiaría en los archivos de un bot importado, y luego lo cambia.</translation>
    </message>
    <message>
        <source>&amp;Send the batch as a file…</source>
        <translation>Enviar el l&amp;ote como archivo…</translation>
    </message>
    <message>
        <source>For a labelling tool, or for someone who has no access to the project.</source>
        <translation>Para una herramienta de etiquetado o para alguien sin acceso al proyecto.</translation>
    </message>
    <message>
        <source>Set the batch&apos;s polic&amp;y…</source>
        <translation>Definir la &amp;política del lote…</translation>
    </message>
    <message>
        <source>How many people answer each row, who, and when a label is accepted.</source>
        <translation>Cuántas personas responden cada fila, quiénes, y cuándo se acepta una etiqueta.</translation>
    </message>
    <message>
        <source>&amp;Work as someone else…</source>
        <translation>Traba&amp;jar como otra persona…</translation>
    </message>
    <message>
        <source>&amp;Close project</source>
        <translation>&amp;Cerrar proyecto</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>&amp;Find rows</source>
        <translation>&amp;Buscar filas</translation>
    </message>
    <message>
        <source>Find new &amp;intents…</source>
        <translation>Buscar &amp;intenciones nuevas…</translation>
    </message>
    <message>
        <source>Shows the clusters of the pool that fit no known intent.</source>
        <translation>Muestra los grupos de la reserva que no encajan en ninguna intención conocida.</translation>
    </message>
    <message>
        <source>Command &amp;palette…</source>
        <translation>&amp;Paleta de comandos…</translation>
    </message>
    <message>
        <source>Show the &amp;project</source>
        <translation>Mostrar el &amp;proyecto</translation>
    </message>
    <message>
        <source>Show the &amp;desk</source>
        <translation>Mostrar la &amp;mesa</translation>
    </message>
    <message>
        <source>Show the d&amp;ata</source>
        <translation>Mostrar los &amp;datos</translation>
    </message>
    <message>
        <source>Show the &amp;schema</source>
        <translation>Mostrar el &amp;esquema</translation>
    </message>
    <message>
        <source>Show the re&amp;view queue</source>
        <translation>Mostrar la cola de re&amp;visión</translation>
    </message>
    <message>
        <source>Show the &amp;team</source>
        <translation>Mostrar el e&amp;quipo</translation>
    </message>
    <message>
        <source>Show the &amp;inbox</source>
        <translation>Mostrar el &amp;buzón</translation>
    </message>
    <message>
        <source>Show the res&amp;ults</source>
        <translation>Mostrar los &amp;resultados</translation>
    </message>
    <message>
        <source>Show the &amp;crowd</source>
        <translation>Mostrar las &amp;campañas</translation>
    </message>
    <message>
        <source>Show the audit o&amp;f the labels</source>
        <translation>Mostrar la &amp;auditoría de etiquetas</translation>
    </message>
    <message>
        <source>Build a &amp;test set…</source>
        <translation>Crear un conjunto de &amp;prueba…</translation>
    </message>
    <message>
        <source>Import another &amp;model&apos;s predictions…</source>
        <translation>Importar predicciones de otro &amp;modelo…</translation>
    </message>
    <message>
        <source>Write a &amp;report…</source>
        <translation>Generar un &amp;informe…</translation>
    </message>
    <message>
        <source>&amp;New job…</source>
        <translation>&amp;Nueva campaña…</translation>
    </message>
    <message>
        <source>Cop&amp;y the job…</source>
        <translation>&amp;Copiar la campaña…</translation>
    </message>
    <message>
        <source>Rena&amp;me the job…</source>
        <translation>Reno&amp;mbrar la campaña…</translation>
    </message>
    <message>
        <source>Remove the &amp;draft…</source>
        <translation>Quitar el &amp;borrador…</translation>
    </message>
    <message>
        <source>Add intents from an Open&amp;API file…</source>
        <translation>Añadir intenciones de un arc&amp;hivo OpenAPI…</translation>
    </message>
    <message>
        <source>Add intents from the sc&amp;hema…</source>
        <translation>Añadir intenciones del es&amp;quema…</translation>
    </message>
    <message>
        <source>&amp;Type an intent…</source>
        <translation>Escribir &amp;una intención…</translation>
    </message>
    <message>
        <source>&amp;Start the job</source>
        <translation>&amp;Iniciar la campaña</translation>
    </message>
    <message>
        <source>&amp;Resume the job</source>
        <translation>&amp;Reanudar la campaña</translation>
    </message>
    <message>
        <source>Asks for everything that is still missing, also after a pilot.</source>
        <translation>Pide todo lo que aún falta, también después de un piloto.</translation>
    </message>
    <message>
        <source>Start a pi&amp;lot…</source>
        <translation>Iniciar un pi&amp;loto…</translation>
    </message>
    <message>
        <source>Asks for only a few phrasings.</source>
        <translation>Pide solo unas pocas formulaciones.</translation>
    </message>
    <message>
        <source>&amp;Pause the job</source>
        <translation>&amp;Pausar la campaña</translation>
    </message>
    <message>
        <source>&amp;Close the job…</source>
        <translation>Finali&amp;zar la campaña…</translation>
    </message>
    <message>
        <source>Start the ser&amp;ver</source>
        <translation>Iniciar el ser&amp;vidor</translation>
    </message>
    <message>
        <source>Stop the server</source>
        <translation>Detener el servidor</translation>
    </message>
    <message>
        <source>Copy the lin&amp;k</source>
        <translation>C&amp;opiar el enlace</translation>
    </message>
    <message>
        <source>&amp;Open the link</source>
        <translation>&amp;Abrir el enlace</translation>
    </message>
    <message>
        <source>Shows the job in your browser, as a worker gets it.</source>
        <translation>Muestra la campaña en su navegador, tal como la ve un participante.</translation>
    </message>
    <message>
        <source>Invite workers…</source>
        <translation>Invitar a participantes…</translation>
    </message>
    <message>
        <source>Makes links that each let one worker in.</source>
        <translation>Crea enlaces que dan acceso a un participante cada uno.</translation>
    </message>
    <message>
        <source>Veri&amp;fy a code…</source>
        <translation>Veri&amp;ficar un código…</translation>
    </message>
    <message>
        <source>Export the &amp;writing tasks…</source>
        <translation>Exportar tareas de re&amp;dacción…</translation>
    </message>
    <message>
        <source>Export the &amp;judging tasks…</source>
        <translation>Exportar tareas de &amp;juicio…</translation>
    </message>
    <message>
        <source>&amp;Import results…</source>
        <translation>Importar re&amp;sultados…</translation>
    </message>
    <message>
        <source>E&amp;xport the payments…</source>
        <translation>E&amp;xportar los pagos…</translation>
    </message>
    <message>
        <source>Check a sample</source>
        <translation>Revisar una muestra</translation>
    </message>
    <message>
        <source>Your answers on some phrasings measure the accuracy before and after validation.</source>
        <translation>Sus respuestas sobre algunas formulaciones miden la exactitud antes y después de la validación.</translation>
    </message>
    <message>
        <source>&amp;Enrich the training data</source>
        <translation>&amp;Enriquecer los datos de entrenamiento</translation>
    </message>
    <message>
        <source>S&amp;ystem theme</source>
        <translation>Tema del &amp;sistema</translation>
    </message>
    <message>
        <source>&amp;Light theme</source>
        <translation>Tema c&amp;laro</translation>
    </message>
    <message>
        <source>Dar&amp;k theme</source>
        <translation>Tema &amp;oscuro</translation>
    </message>
    <message>
        <source>La&amp;rger text</source>
        <translation>Texto más &amp;grande</translation>
    </message>
    <message>
        <source>S&amp;maller text</source>
        <translation>Te&amp;xto más pequeño</translation>
    </message>
    <message>
        <source>&amp;Normal text size</source>
        <translation>Texto de tamaño &amp;normal</translation>
    </message>
    <message>
        <source>&amp;Keys…</source>
        <translation>&amp;Teclas…</translation>
    </message>
    <message>
        <source>&amp;About Gleaner</source>
        <translation>&amp;Acerca de Gleaner</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>&amp;Unsupported</source>
        <translation>&amp;No admitido</translation>
    </message>
    <message>
        <source>A real request that no domain serves. It becomes a negative.</source>
        <translation>Una petición real que ningún dominio atiende. Pasa a ser un negativo.</translation>
    </message>
    <message>
        <source>&amp;Junk</source>
        <translation>&amp;Basura</translation>
    </message>
    <message>
        <source>A fragment or noise. It becomes a negative.</source>
        <translation>Una frase suelta o ruido. Pasa a ser un negativo.</translation>
    </message>
    <message>
        <source>Select the word to the right</source>
        <translation>Seleccionar la palabra de la derecha</translation>
    </message>
    <message>
        <source>Select the word to the left</source>
        <translation>Seleccionar la palabra de la izquierda</translation>
    </message>
    <message>
        <source>Select the first word</source>
        <translation>Seleccionar la primera palabra</translation>
    </message>
    <message>
        <source>Select the last word</source>
        <translation>Seleccionar la última palabra</translation>
    </message>
    <message>
        <source>Select the next span</source>
        <translation>Seleccionar el fragmento siguiente</translation>
    </message>
    <message>
        <source>Select the previous span</source>
        <translation>Seleccionar el fragmento anterior</translation>
    </message>
    <message>
        <source>Move the end to the right</source>
        <translation>Mover el final a la derecha</translation>
    </message>
    <message>
        <source>Move the end to the left</source>
        <translation>Mover el final a la izquierda</translation>
    </message>
    <message>
        <source>Move the start to the right</source>
        <translation>Mover el inicio a la derecha</translation>
    </message>
    <message>
        <source>Move the start to the left</source>
        <translation>Mover el inicio a la izquierda</translation>
    </message>
    <message>
        <source>Extend to the first word</source>
        <translation>Extender hasta la primera palabra</translation>
    </message>
    <message>
        <source>Extend to the last word</source>
        <translation>Extender hasta la última palabra</translation>
    </message>
    <message>
        <source>Step by character</source>
        <translation>Avanzar por caracteres</translation>
    </message>
    <message>
        <source>For compounds: keys and the mouse move by character instead of by word.</source>
        <translation>Para palabras compuestas: las teclas y el puntero avanzan por caracteres y no por palabras.</translation>
    </message>
    <message>
        <source>Remove the selected spans</source>
        <translation>Quitar los fragmentos seleccionados</translation>
    </message>
    <message>
        <source>Remove all spans</source>
        <translation>Quitar todos los fragmentos</translation>
    </message>
    <message>
        <source>Skip: needs &amp;context</source>
        <translation>Omitir: falta &amp;contexto</translation>
    </message>
    <message>
        <source>Skip: several &amp;intents</source>
        <translation>Omitir: varias &amp;intenciones</translation>
    </message>
    <message>
        <source>Skip: other &amp;language</source>
        <translation>Omitir: &amp;otro idioma</translation>
    </message>
    <message>
        <source>&amp;Flag…</source>
        <translation>Seña&amp;lar…</translation>
    </message>
    <message>
        <source>Leaves a comment for the lead.</source>
        <translation>Deja un comentario para el responsable.</translation>
    </message>
    <message>
        <source>&amp;Previous</source>
        <translation>&amp;Anterior</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Siguiente</translation>
    </message>
    <message>
        <source>Go to the side panel, or &amp;back</source>
        <translation>Ir al &amp;panel lateral o volver</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>No: intent</source>
        <translation>No: intención</translation>
    </message>
    <message>
        <source>No: slots</source>
        <translation>No: slots</translation>
    </message>
    <message>
        <source>The intent is right, and a span is wrong or missing.</source>
        <translation>La intención es correcta, pero un fragmento está mal o falta.</translation>
    </message>
    <message>
        <source>No: language</source>
        <translation>No: idioma</translation>
    </message>
    <message>
        <source>The utterance is in another language, or makes no sense.</source>
        <translation>El enunciado está en otro idioma o no tiene sentido.</translation>
    </message>
    <message>
        <source>Unsure</source>
        <translation>No sé</translation>
    </message>
    <message>
        <source>Counts neither way, and leaves the row to others or to the lead.</source>
        <translation>No cuenta a favor ni en contra, y deja la fila a otros o al responsable.</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>&amp;Editar…</translation>
    </message>
    <message>
        <source>Re&amp;label…</source>
        <translation>Reeti&amp;quetar…</translation>
    </message>
    <message>
        <source>Gives the rows one intent, and keeps their spans.</source>
        <translation>Da a las filas una misma intención y conserva sus fragmentos.</translation>
    </message>
    <message>
        <source>Move to &amp;training</source>
        <translation>Mover a en&amp;trenamiento</translation>
    </message>
    <message>
        <source>Move to te&amp;st</source>
        <translation>Mover a pr&amp;ueba</translation>
    </message>
    <message>
        <source>Move to the &amp;negatives</source>
        <translation>Mover a &amp;negativos</translation>
    </message>
    <message>
        <source>Move to the p&amp;ool</source>
        <translation>Mover a la reser&amp;va</translation>
    </message>
    <message>
        <source>Send to a &amp;batch…</source>
        <translation>Enviar a un l&amp;ote…</translation>
    </message>
    <message>
        <source>Show votes and &amp;history</source>
        <translation>Mostrar votos e &amp;historial</translation>
    </message>
    <message>
        <source>&amp;Mark as gold</source>
        <translation>&amp;Marcar como referencia</translation>
    </message>
    <message>
        <source>Their labels become the known answers of hidden checks and qualifying rounds.</source>
        <translation>Sus etiquetas pasan a ser las respuestas conocidas de los controles ocultos y las rondas de calificación.</translation>
    </message>
    <message>
        <source>&amp;Unmark as gold</source>
        <translation>&amp;Desmarcar como referencia</translation>
    </message>
    <message>
        <source>Take the fla&amp;gs down</source>
        <translation>Retirar los &amp;avisos</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>El&amp;iminar</translation>
    </message>
    <message>
        <source>The rows no longer train, export or get selected. They can be restored.</source>
        <translation>Las filas dejan de entrenar, exportarse y seleccionarse. Se pueden restaurar.</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Restaurar</translation>
    </message>
    <message>
        <source>&amp;Purge…</source>
        <translation>&amp;Purgar…</translation>
    </message>
    <message>
        <source>Erases the text from the project for good.</source>
        <translation>Borra el texto del proyecto para siempre.</translation>
    </message>
    <message>
        <source>Add a d&amp;omain…</source>
        <translation>Añadir un d&amp;ominio…</translation>
    </message>
    <message>
        <source>Add an &amp;intent…</source>
        <translation>Añadir una &amp;intención…</translation>
    </message>
    <message>
        <source>Add a s&amp;lot…</source>
        <translation>Añadir un &amp;slot…</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Renombrar…</translation>
    </message>
    <message>
        <source>&amp;Merge…</source>
        <translation>&amp;Fusionar…</translation>
    </message>
    <message>
        <source>Mo&amp;ve…</source>
        <translation>&amp;Mover…</translation>
    </message>
    <message>
        <source>Moves the intent to another domain.</source>
        <translation>Mueve la intención a otro dominio.</translation>
    </message>
    <message>
        <source>&amp;Split…</source>
        <translation>&amp;Dividir…</translation>
    </message>
    <message>
        <source>Adds intents, and sends this one&apos;s rows back to the desk.</source>
        <translation>Añade intenciones y devuelve las filas de esta a la mesa.</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Eliminar…</translation>
    </message>
    <message>
        <source>Show ro&amp;ws</source>
        <translation>&amp;Ver filas</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Editar…</translation>
    </message>
    <message>
        <source>Decides on a label that nobody gave.</source>
        <translation>Decide una etiqueta que nadie dio.</translation>
    </message>
    <message>
        <source>Show the answers</source>
        <translation>Mostrar las respuestas</translation>
    </message>
    <message>
        <source>You can then decide the row, but no longer vote on it.</source>
        <translation>Después podrá decidir la fila, pero ya no votarla.</translation>
    </message>
    <message>
        <source>Write a reply</source>
        <translation>Escribir una respuesta</translation>
    </message>
    <message>
        <source>Answer the flag</source>
        <translation>Responder al aviso</translation>
    </message>
    <message>
        <source>Takes the flag down and sends the reply, and leaves the label as it is.</source>
        <translation>Retira el aviso, envía la respuesta y deja la etiqueta como está.</translation>
    </message>
    <message>
        <source>Accept the fix</source>
        <translation>Aceptar corrección</translation>
    </message>
    <message>
        <source>Keep the label</source>
        <translation>Mantener etiqueta</translation>
    </message>
    <message>
        <source>The audit leaves the row alone for as long as it has this label.</source>
        <translation>La auditoría ignora la fila mientras tenga esta etiqueta.</translation>
    </message>
    <message>
        <source>Edit the row…</source>
        <translation>Editar la fila…</translation>
    </message>
    <message>
        <source>Audit again</source>
        <translation>Auditar de nuevo</translation>
    </message>
    <message>
        <source>It fits</source>
        <translation>Corresponde</translation>
    </message>
    <message>
        <source>It does not fit</source>
        <translation>No corresponde</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Omitir</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>En todas partes</translation>
    </message>
    <message>
        <source>The desk</source>
        <translation>La mesa</translation>
    </message>
    <message>
        <source>Editing an utterance</source>
        <translation>Al editar un enunciado</translation>
    </message>
    <message>
        <source>Judging</source>
        <translation>Al juzgar</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Datos</translation>
    </message>
    <message>
        <source>Schema</source>
        <translation>Esquema</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisión</translation>
    </message>
    <message>
        <source>Checking a sample</source>
        <translation>Al revisar una muestra</translation>
    </message>
    <message>
        <source>The audit</source>
        <translation>La auditoría</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::AboutDialog</name>
    <message>
        <source>About Gleaner</source>
        <translation>Acerca de Gleaner</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Biblioteca</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>Licencia</translation>
    </message>
    <message>
        <source>Libraries</source>
        <translation>Bibliotecas</translation>
    </message>
    <message>
        <source>A workbench for the training data of voice assistants and chatbots, under the MIT licence. Its translations were made by a language model, and no native speaker has reviewed them.</source>
        <translation>Un entorno de trabajo para los datos de entrenamiento de asistentes de voz y chatbots, con licencia MIT. Sus traducciones las hizo un modelo de lenguaje, y ningún hablante nativo las ha revisado.</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::AgreementPanel</name>
    <message>
        <source>Confused labels</source>
        <translation>Etiquetas confundidas</translation>
    </message>
    <message>
        <source>Agreement by pair</source>
        <translation>Acuerdo por pareja</translation>
    </message>
    <message>
        <source>Agreement by intent</source>
        <translation>Acuerdo por intención</translation>
    </message>
    <message>
        <source>Agreement by slot</source>
        <translation>Acuerdo por slot</translation>
    </message>
    <message>
        <source>Rows annotated twice or more</source>
        <translation>Filas con 2 o más anotaciones</translation>
    </message>
    <message>
        <source>Krippendorff&apos;s alpha, intents</source>
        <translation>Alfa de Krippendorff, intenciones</translation>
    </message>
    <message>
        <source>Cohen&apos;s kappa, intents</source>
        <translation>Kappa de Cohen, intenciones</translation>
    </message>
    <message>
        <source>Span F1, slots</source>
        <translation>F1 de fragmentos, slots</translation>
    </message>
    <message>
        <source>Alpha of the judges</source>
        <translation>Alfa de los jueces</translation>
    </message>
    <message>
        <source>Click a pair, or press Enter on it, to see its rows.</source>
        <translation>Haga clic o pulse Enter en un par para ver sus filas.</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::AnnotationEditor</name>
    <message>
        <source>Select the words for “%1” first, with ← → or the mouse</source>
        <translation>Seleccione primero las palabras de «%1», con ← → o el puntero</translation>
    </message>
    <message>
        <source>Choose an intent before saving</source>
        <translation>Elija una intención antes de guardar</translation>
    </message>
    <message>
        <source>Type the slot  ·  Shift+← → moves the end, Ctrl+← → the start  ·  %1 removes  ·  Esc returns to intents</source>
        <translation>Escriba el slot  ·  Mayús+← → mueve el final, Ctrl+← → el inicio  ·  %1 quita  ·  Esc: intenciones</translation>
    </message>
    <message>
        <source>Enter accepts  ·  Type the intent  ·  ← → selects words, %1 spans  ·  %2 shows all keys</source>
        <translation>Enter acepta  ·  Escriba la intención  ·  ← → elige palabras, %1 fragmentos  ·  %2: teclas</translation>
    </message>
    <message>
        <source>By character  ·  %1</source>
        <translation>Por caracteres  ·  %1</translation>
    </message>
    <message>
        <source>A digit takes a whole reading. What differs from the first stands out.</source>
        <translation>Un dígito toma una lectura entera. Se resalta lo que difiere de la primera.</translation>
    </message>
    <message>
        <source>The model is learning from the labels. Its readings will appear here.</source>
        <translation>El modelo está aprendiendo de las etiquetas. Sus lecturas aparecerán aquí.</translation>
    </message>
    <message>
        <source>The model is ready, and will have readings for the next utterance.</source>
        <translation>El modelo está listo y tendrá lecturas para el siguiente enunciado.</translation>
    </message>
    <message>
        <source>Readings appear here once the model has labels to learn from.</source>
        <translation>Las lecturas aparecerán aquí cuando el modelo tenga etiquetas de las que aprender.</translation>
    </message>
    <message>
        <source>No intent yet</source>
        <translation>Aún sin intención</translation>
    </message>
    <message>
        <source>The cluster&apos;s intent</source>
        <translation>La intención del grupo</translation>
    </message>
    <message>
        <source>Suggested: %L1% for the intent</source>
        <translation>Sugerencia: %L1&#xa0;% para la intención</translation>
    </message>
    <message>
        <source>Earlier label</source>
        <translation>Etiqueta anterior</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::AuditPage</name>
    <message>
        <source>Mistakes to look for</source>
        <translation>Errores que buscar</translation>
    </message>
    <message>
        <source>Suspect rows, the worst first</source>
        <translation>Filas sospechosas, las peores primero</translation>
    </message>
    <message>
        <source>Intents and spans</source>
        <translation>Intenciones y fragmentos</translation>
    </message>
    <message>
        <source>Only intents</source>
        <translation>Solo intenciones</translation>
    </message>
    <message>
        <source>Only spans</source>
        <translation>Solo fragmentos</translation>
    </message>
    <message>
        <source>the fix of “%1”</source>
        <translation>la corrección de «%1»</translation>
    </message>
    <message>
        <source>keeping “%1”</source>
        <translation>la conservación de «%1»</translation>
    </message>
    <message>
        <source>Auditing</source>
        <translation>Auditando</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln row(s), the worst first</source>
        <translation>
            <numerusform>%L1 de %Ln fila, las peores primero</numerusform>
            <numerusform>%L1 de %Ln filas, las peores primero</numerusform>
        </translation>
    </message>
    <message>
        <source>Auditing the labels…</source>
        <translation>Auditando las etiquetas…</translation>
    </message>
    <message>
        <source>Each training row is compared with what all the others say.</source>
        <translation>Cada fila de entrenamiento se compara con lo que dicen todas las demás.</translation>
    </message>
    <message>
        <source>No audit</source>
        <translation>Sin auditoría</translation>
    </message>
    <message>
        <source>No label looks wrong</source>
        <translation>Ninguna etiqueta parece errónea</translation>
    </message>
    <message numerus="yes">
        <source>The audit found nothing in %Ln training row(s). The more labels there are, the more it can tell.</source>
        <translation>
            <numerusform>La auditoría no encontró nada en %Ln fila de entrenamiento. Cuantas más etiquetas haya, más podrá detectar.</numerusform>
            <numerusform>La auditoría no encontró nada en %Ln filas de entrenamiento. Cuantas más etiquetas haya, más podrá detectar.</numerusform>
        </translation>
    </message>
    <message>
        <source>No suspect is left</source>
        <translation>No quedan filas sospechosas</translation>
    </message>
    <message>
        <source>Another audit learns from your answers, and may find more.</source>
        <translation>Otra auditoría aprende de sus respuestas y puede encontrar más.</translation>
    </message>
    <message>
        <source>the edit of “%1”</source>
        <translation>la edición de «%1»</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::BackupsDialog</name>
    <message>
        <source>Backups</source>
        <translation>Copias de seguridad</translation>
    </message>
    <message>
        <source>&amp;Back up now</source>
        <translation>&amp;Crear copia ahora</translation>
    </message>
    <message>
        <source>&amp;Restore as a new project…</source>
        <translation>&amp;Restaurar como proyecto nuevo…</translation>
    </message>
    <message>
        <source>Backups of %1</source>
        <translation>Copias de seguridad de %1</translation>
    </message>
    <message>
        <source>Labels, votes, names and batches are backed up every ten minutes of work, in %1. A restore takes the untouched pool from the project, and changes nothing in it.</source>
        <translation>Cada diez minutos de trabajo se copian las etiquetas, los votos, los nombres y los lotes en %1. Al restaurar, la reserva intacta se toma del proyecto, sin cambiar nada en él.</translation>
    </message>
    <message>
        <source>Backing up</source>
        <translation>Creando la copia</translation>
    </message>
    <message>
        <source>Restoring</source>
        <translation>Restaurando</translation>
    </message>
    <message>
        <source>Restore as</source>
        <translation>Restaurar como</translation>
    </message>
    <message>
        <source>Gleaner projects (*.gleaner)</source>
        <translation>Proyectos de Gleaner (*.gleaner)</translation>
    </message>
    <message>
        <source>%1 restored</source>
        <translation>%1 restaurado</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::BadRowsDialog</name>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Causa</translation>
    </message>
    <message>
        <source>These are the first %L1.</source>
        <translation>Estas son las primeras %L1.</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::BatchCard</name>
    <message>
        <source>%1 s each</source>
        <translation>%1 s c/u</translation>
    </message>
    <message>
        <source>%1 s each, under a minute left</source>
        <translation>%1 s c/u, queda menos de 1 min</translation>
    </message>
    <message>
        <source>%1 s each, %L2 min left</source>
        <translation>%1 s c/u, quedan %L2 min</translation>
    </message>
    <message>
        <source>%1 s each, %L2 h left</source>
        <translation>%1 s c/u, quedan %L2 h</translation>
    </message>
    <message>
        <source>Progress of the batch</source>
        <translation>Progreso del lote</translation>
    </message>
    <message>
        <source>The batch&apos;s utterances</source>
        <translation>Los enunciados del lote</translation>
    </message>
    <message>
        <source>Batch %1: %2</source>
        <translation>Lote %1: %2</translation>
    </message>
    <message>
        <source>%L1 of %L2 done</source>
        <translation>Hechos: %L1 de %L2</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::BatchItemsModel</name>
    <message>
        <source>To judge</source>
        <translation>Por juzgar</translation>
    </message>
    <message>
        <source>Taken out</source>
        <translation>Retirado</translation>
    </message>
    <message>
        <source>Has its votes</source>
        <translation>Votos completos</translation>
    </message>
    <message>
        <source>Labelled elsewhere</source>
        <translation>Ya etiquetado</translation>
    </message>
    <message>
        <source>Not for you</source>
        <translation>No es para usted</translation>
    </message>
    <message>
        <source>⚑ %1</source>
        <translation>⚑ %1</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Sin guardar</translation>
    </message>
    <message>
        <source>Utterance</source>
        <translation>Enunciado</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>qualifying round</source>
        <translation>ronda de calificación</translation>
    </message>
    <message>
        <source>test set from the traffic</source>
        <translation>conjunto de prueba del tráfico</translation>
    </message>
    <message>
        <source>chosen by hand</source>
        <translation>elegido a mano</translation>
    </message>
    <message>
        <source>%1 (test rows)</source>
        <translation>%1 (filas de prueba)</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::BatchPanel</name>
    <message>
        <source>&amp;Blind</source>
        <translation>A &amp;ciegas</translation>
    </message>
    <message>
        <source>&amp;Policy…</source>
        <translation>&amp;Política…</translation>
    </message>
    <message>
        <source>Send as a fi&amp;le…</source>
        <translation>E&amp;nviar archivo…</translation>
    </message>
    <message>
        <source>&amp;Discard…</source>
        <translation>&amp;Descartar…</translation>
    </message>
    <message>
        <source>Ta&amp;g this batch</source>
        <translation>Eti&amp;quetar el lote</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>N.º</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>Selección</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Hechos</translation>
    </message>
    <message>
        <source>For you</source>
        <translation>Para usted</translation>
    </message>
    <message>
        <source>Batches</source>
        <translation>Lotes</translation>
    </message>
    <message>
        <source>The batch&apos;s utterances</source>
        <translation>Los enunciados del lote</translation>
    </message>
    <message>
        <source>The desk shows no suggestions, similar rows or earlier labels for this batch.</source>
        <translation>En este lote, la mesa no muestra sugerencias, filas similares ni etiquetas anteriores.</translation>
    </message>
    <message>
        <source>%L1 of %L2 by you</source>
        <translation>Suyos: %L1 de %L2</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
    <message>
        <source>No batches yet. Choose targets and select one, and it will appear here.</source>
        <translation>Aún no hay lotes. Elija objetivos y seleccione uno: aparecerá aquí.</translation>
    </message>
    <message>
        <source>No batches yet. The lead selects them.</source>
        <translation>Aún no hay lotes. Los selecciona el responsable.</translation>
    </message>
    <message>
        <source>It took %L1 s.</source>
        <translation>Tardó %L1 s.</translation>
    </message>
    <message>
        <source>Its labels become test rows.</source>
        <translation>Sus etiquetas pasan a ser filas de prueba.</translation>
    </message>
    <message>
        <source>A qualifying round has no policy.</source>
        <translation>Una ronda de calificación no tiene política.</translation>
    </message>
    <message>
        <source>There is no batch yet. Select one first.</source>
        <translation>Aún no hay ningún lote. Seleccione uno primero.</translation>
    </message>
    <message>
        <source>Discard batch %1? Its unlabelled utterances return to the pool, and the labels made so far stay.</source>
        <translation>¿Descartar el lote %1? Sus enunciados sin etiquetar vuelven a la reserva, y las etiquetas ya puestas se conservan.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::BatchWalk</name>
    <message>
        <source>the edit of “%1”</source>
        <translation>la edición de «%1»</translation>
    </message>
    <message>
        <source>the answer to “%1”</source>
        <translation>la respuesta a «%1»</translation>
    </message>
    <message>
        <source>the judgment of “%1”</source>
        <translation>el juicio de «%1»</translation>
    </message>
    <message>
        <source>the flag on “%1”</source>
        <translation>el aviso sobre «%1»</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::CheckDialog</name>
    <message>
        <source>Check the project</source>
        <translation>Verificar el proyecto</translation>
    </message>
    <message>
        <source>Checking the file, and that every label follows from its history…</source>
        <translation>Verificando el archivo, y que cada etiqueta concuerde con su historial…</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>Verificando</translation>
    </message>
    <message>
        <source>The project is sound.</source>
        <translation>El proyecto está en buen estado.</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::CommandPalette</name>
    <message>
        <source>Commands</source>
        <translation>Comandos</translation>
    </message>
    <message>
        <source>Type a few letters of a command</source>
        <translation>Escriba unas letras de un comando</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::CostDialogs</name>
    <message>
        <source>Costs by intent</source>
        <translation>Costos por intención</translation>
    </message>
    <message>
        <source>Intent</source>
        <translation>Intención</translation>
    </message>
    <message>
        <source>Incorrect</source>
        <translation>Incorrecta</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Desconocida</translation>
    </message>
    <message>
        <source>Costs from a sale</source>
        <translation>Costos según una venta</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>A &amp;sale earns</source>
        <translation>Una &amp;venta aporta</translation>
    </message>
    <message>
        <source>A &amp;wrong answer lowers its chance by</source>
        <translation>Un &amp;error reduce su probabilidad en</translation>
    </message>
    <message>
        <source>A clarifying &amp;question lowers it by</source>
        <translation>Una &amp;pregunta aclaratoria la reduce en</translation>
    </message>
    <message>
        <source>Use these costs</source>
        <translation>Usar estos costos</translation>
    </message>
    <message>
        <source>So an incorrect answer costs %1, and an unknown %2.</source>
        <translation>Así, una respuesta incorrecta cuesta %1, y una desconocida, %2.</translation>
    </message>
    <message>
        <source>Find an intent</source>
        <translation>Buscar una intención</translation>
    </message>
    <message>
        <source>“Incorrect” is the cost of acting on this intent by mistake, and “unknown” that of turning it down.</source>
        <translation>«Incorrecta» es el costo de ejecutar esta intención por error, y «desconocida», el de rechazarla.</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::CostEditor</name>
    <message>
        <source>Remove these costs…</source>
        <translation>Quitar estos costos…</translation>
    </message>
    <message>
        <source>From a sale…</source>
        <translation>Según venta…</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>Costs</source>
        <translation>Costos</translation>
    </message>
    <message>
        <source>&amp;Incorrect</source>
        <translation>&amp;Incorrecta</translation>
    </message>
    <message>
        <source>&amp;Unknown</source>
        <translation>&amp;Desconocida</translation>
    </message>
    <message>
        <source>Edited, not saved</source>
        <translation>Editado, sin guardar</translation>
    </message>
    <message>
        <source>By intent…</source>
        <translation>Por intención…</translation>
    </message>
    <message>
        <source>By intent (%L1)…</source>
        <translation>Por intención (%L1)…</translation>
    </message>
    <message>
        <source>Save the costs</source>
        <translation>Guardar los costos</translation>
    </message>
    <message>
        <source>A name for this cost model</source>
        <translation>Un nombre para este modelo de costos</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Replace the cost model “%1”?</source>
        <translation>¿Reemplazar el modelo de costos «%1»?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Remove the cost model “%1”?</source>
        <translation>¿Quitar el modelo de costos «%1»?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::CrowdPage</name>
    <message>
        <source>Pause the job, or make a new one, to add intents.</source>
        <translation>Para añadir intenciones, pause la campaña o cree otra.</translation>
    </message>
    <message>
        <source>The last edits of the crowd job are not saved.</source>
        <translation>Los últimos cambios de la campaña no están guardados.</translation>
    </message>
    <message>
        <source>The server is running, and workers could no longer reach it.</source>
        <translation>El servidor está en marcha, y los participantes perderían el acceso.</translation>
    </message>
    <message>
        <source>Go to Run</source>
        <translation>Ir a Ejecución</translation>
    </message>
    <message>
        <source>The job has not been started</source>
        <translation>La campaña no se ha iniciado</translation>
    </message>
    <message>
        <source>Its progress and its workers appear here as the work arrives.</source>
        <translation>Su progreso y sus participantes aparecen aquí a medida que llega el trabajo.</translation>
    </message>
    <message>
        <source>Steps of a crowd job</source>
        <translation>Pasos de una campaña</translation>
    </message>
    <message>
        <source>Des&amp;ign</source>
        <translation>&amp;Diseño</translation>
    </message>
    <message>
        <source>Previe&amp;w</source>
        <translation>Vista &amp;previa</translation>
    </message>
    <message>
        <source>R&amp;un</source>
        <translation>Ejec&amp;ución</translation>
    </message>
    <message>
        <source>&amp;Monitor</source>
        <translation>Se&amp;guimiento</translation>
    </message>
    <message>
        <source>W&amp;orkers</source>
        <translation>Part&amp;icipantes</translation>
    </message>
    <message>
        <source>E&amp;nrich</source>
        <translation>Enri&amp;quecer</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Campañas</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Leyendo</translation>
    </message>
    <message>
        <source>&amp;Job</source>
        <translation>Ca&amp;mpaña</translation>
    </message>
    <message>
        <source>Collect phrasings from a crowd</source>
        <translation>Reúna formulaciones por crowdsourcing</translation>
    </message>
    <message>
        <source>Workers write requests for your intents, others judge them, and the accepted ones join the training data.
Begin with the intents. You can also drop an OpenAPI file here.</source>
        <translation>Unos participantes escriben peticiones para sus intenciones, otros las juzgan, y las aceptadas pasan a los datos de entrenamiento.
Empiece por las intenciones. También puede soltar aquí un archivo OpenAPI.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Se guardó %1.</translation>
    </message>
    <message>
        <source>The last edits are not saved yet. %1</source>
        <translation>Los últimos cambios aún no están guardados. %1</translation>
    </message>
    <message>
        <source>Drop them</source>
        <translation>Descartarlos</translation>
    </message>
    <message>
        <source>The job is running, so it is read-only. Pause it to change it.</source>
        <translation>La campaña está en curso, así que es de solo lectura. Páusela para cambiarla.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::CurvesView</name>
    <message>
        <source>Bars for</source>
        <translation>Barras de</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::DataPage</name>
    <message>
        <source>Reading the rows…</source>
        <translation>Leyendo las filas…</translation>
    </message>
    <message>
        <source>Chosen on the data page</source>
        <translation>Elegidas en la página Datos</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Contando…</translation>
    </message>
    <message>
        <source>There are no rows yet. Import some.</source>
        <translation>Aún no hay filas. Importe algunas.</translation>
    </message>
    <message>
        <source>No row matches. Try fewer words or filters.</source>
        <translation>Ninguna fila coincide. Pruebe con menos palabras o filtros.</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln row(s) selected</source>
        <translation>
            <numerusform>Selección: %L1 de %Ln fila</numerusform>
            <numerusform>Selección: %L1 de %Ln filas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln fila</numerusform>
            <numerusform>%Ln filas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gleaner::ui::DesignView</name>
    <message>
        <source>required</source>
        <translation>obligatorio</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>uno de %1</translation>
    </message>
    <message>
        <source>at most one of %1</source>
        <translation>como máximo uno de %1</translation>
    </message>
    <message>
        <source>Intents</source>
        <translation>Intenciones</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parámetros</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Añadir…</translation>
    </message>
    <message>
        <source>Fit to budget</source>
        <translation>Ajustar al límite</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Domain</source>
        <translation>Dominio</translation>
    </message>
    <message>
        <source>Such as “trains”</source>
        <translation>Por ejemplo, «trenes»</translation>
    </message>
    <message>
        <source>All the job’s intents belong to it. It stays once the job has been started.</source>
        <translation>Todas las intenciones de la campaña pertenecen a él. No cambia una vez iniciada.</translation>
    </message>
    <message>
        <source>Purpose</source>
        <translation>Propósito</translation>
    </message>
    <message>
        <source>What the request is to achieve</source>
        <translation>Lo que debe lograr la petición</translation>
    </message>
    <message>
        <source>Workers read this.</source>
        <translation>Los participantes leen esto.</translation>
    </message>
    <message>
        <source>Phrase</source>
        <translation>Frase</translation>
    </message>
    <message>
        <source>The words that its examples begin with.</source>
        <translation>Las palabras con que empiezan sus ejemplos.</translation>
    </message>
    <message>
        <source>It updates something</source>
        <translation>Modifica algo</translation>
    </message>
    <message>
        <source>Its instructions then tell the old value from the new.</source>
        <translation>Sus instrucciones distinguen entonces el valor anterior del nuevo.</translation>
    </message>
    <message>
        <source>ticking an intent</source>
        <translation>el marcado de una intención</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Significado</translation>
    </message>
    <message>
        <source>For the workers</source>
        <translation>Para los participantes</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Valores</translation>
    </message>
    <message>
        <source>One on each line</source>
        <translation>Uno por línea</translation>
    </message>
    <message>
        <source>Examples take their values from these.</source>
        <translation>Los ejemplos toman sus valores de aquí.</translation>
    </message>
    <message>
        <source>Lead-in</source>
        <translation>Prefijo</translation>
    </message>
    <message>
        <source>The words before its value in an example.</source>
        <translation>Las palabras que preceden a su valor en un ejemplo.</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>Its members exclude each other</source>
        <translation>Sus miembros se excluyen</translation>
    </message>
    <message>
        <source>Give parameters the same group, and no sequence has two of them.</source>
        <translation>Si varios parámetros son del mismo grupo, ninguna secuencia tiene dos de ellos.</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>Obligatorio</translation>
    </message>
    <message>
        <source>Every sequence has it, or one of its group.</source>
        <translation>Toda secuencia lo tiene, o tiene uno de su grupo.</translation>
    </message>
    <message>
        <source>ticking a parameter</source>
        <translation>el marcado de un parámetro</translation>
    </message>
    <message>
        <source>Only the job’s gaps</source>
        <translation>Solo las lagunas</translation>
    </message>
    <message>
        <source>In all intents, leaves out what the training data has as often as the job would ask for it.</source>
        <translation>En todas las intenciones, excluye lo que los datos de entrenamiento ya tienen tantas veces como lo pediría la campaña.</translation>
    </message>
    <message>
        <source>Also without parameters</source>
        <translation>También sin parámetros</translation>
    </message>
    <message>
        <source>Covering set</source>
        <translation>Cobertura</translation>
    </message>
    <message>
        <source>A few sequences that have every parameter, and every pair in both orders.</source>
        <translation>Unas pocas secuencias con todos los parámetros, y cada par en ambos órdenes.</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>Long. máx.</translation>
    </message>
    <message>
        <source>The most parameters in one request.</source>
        <translation>El máximo de parámetros en una petición.</translation>
    </message>
    <message>
        <source>Most sequences</source>
        <translation>Máx. secuencias</translation>
    </message>
    <message>
        <source>Where there are more, the covering set is taken.</source>
        <translation>Si hay más, se toma el conjunto de cobertura.</translation>
    </message>
    <message>
        <source>Sequences</source>
        <translation>Secuencias</translation>
    </message>
    <message>
        <source>Tick the intent to have these asked for.</source>
        <translation>Marque la intención para que se pidan.</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Presupuesto</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Lowers the intents’ most sequences until the cost is within the budget.</source>
        <translation>Reduce el máximo de secuencias de las intenciones hasta que el costo quepa en el presupuesto.</translation>
    </message>
    <message>
        <source>Writers (K)</source>
        <translation>Autores (K)</translation>
    </message>
    <message>
        <source>Judges (J)</source>
        <translation>Jueces (J)</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Umbral</translation>
    </message>
    <message>
        <source>Per phrasing</source>
        <translation>Por formulación</translation>
    </message>
    <message>
        <source>Per judgment</source>
        <translation>Por juicio</translation>
    </message>
    <message>
        <source>The total cost, if every phrasing is accepted</source>
        <translation>El costo total, si se aceptan todas las formulaciones</translation>
    </message>
    <message>
        <source>renaming an intent</source>
        <translation>el cambio de nombre de una intención</translation>
    </message>
    <message>
        <source>removing “%1”</source>
        <translation>la eliminación de «%1»</translation>
    </message>
    <message>
        <source>Removed “%1” from the job.</source>
        <translation>Se quitó «%1» de la campaña.</translation>
    </message>
    <message>
        <source>renaming a parameter</source>
        <translation>el cambio de nombre de un parámetro</translation>
    </message>
    <message>
        <source>adding parameters</source>
        <translation>la adición de parámetros</translation>
    </message>
    <message>
        <source>Add parameters</source>
        <translation>Añadir parámetros</translation>
    </message>
    <message>
        <source>Each becomes a slot. Put commas between several.</source>
        <translation>Cada uno pasa a ser un slot. Si son varios, sepárelos con comas.</translation>
    </message>
    <message>
        <source>origin, destination, day</source>
        <translation>origen, destino, día</translation>
    </message>
    <message>
        <source>The name “%1” is taken.</source>
        <translation>El nombre «%1» ya está en uso.</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::DeskPage</name>
    <message>
        <source>&amp;Review this batch</source>
        <translation>&amp;Revisar este lote</translation>
    </message>
    <message>
        <source>Accept  (Enter)</source>
        <translation>Aceptar  (Enter)</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Omitir</translation>
    </message>
    <message>
        <source>Flag for the lead</source>
        <translation>Señalar al responsable</translation>
    </message>
    <message>
        <source>Change the comment, or clear it to take the flag down.</source>
        <translation>Cambie el comentario, o bórrelo para retirar el aviso.</translation>
    </message>
    <message>
        <source>What should the lead know?</source>
        <translation>¿Qué debe saber el responsable?</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Señalar</translation>
    </message>
    <message>
        <source>⚑ %1</source>
        <translation>⚑ %1</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>Señalado</translation>
    </message>
    <message>
        <source>Blind</source>
        <translation>A ciegas</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>Aún sin guardar</translation>
    </message>
    <message>
        <source>Someone else is on this one</source>
        <translation>Otra persona está con este</translation>
    </message>
    <message>
        <source>Changed, not saved</source>
        <translation>Cambiado, sin guardar</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Guardado</translation>
    </message>
    <message>
        <source>Saved: %1</source>
        <translation>Guardado: %1</translation>
    </message>
    <message>
        <source>Taken out of the batch</source>
        <translation>Retirado del lote</translation>
    </message>
    <message>
        <source>Labelled elsewhere</source>
        <translation>Etiquetado en otro lugar</translation>
    </message>
    <message>
        <source>Nothing more for you in batch %1</source>
        <translation>No hay más para usted en el lote %1</translation>
    </message>
    <message>
        <source>Batch %1 is done</source>
        <translation>El lote %1 está terminado</translation>
    </message>
    <message>
        <source>No batch is open</source>
        <translation>No hay ningún lote abierto</translation>
    </message>
    <message>
        <source>Opening batch %1…</source>
        <translation>Abriendo el lote %1…</translation>
    </message>
    <message>
        <source>The rest of batch %1 is with others</source>
        <translation>El resto del lote %1 lo tienen otros</translation>
    </message>
    <message>
        <source>Selecting the next batch…</source>
        <translation>Seleccionando el siguiente lote…</translation>
    </message>
    <message>
        <source>&amp;Select the next batch</source>
        <translation>&amp;Seleccionar otro lote</translation>
    </message>
    <message>
        <source>&amp;Go on with batch %1</source>
        <translation>&amp;Continuar con el lote %1</translation>
    </message>
    <message>
        <source>Gleaner picks the utterances worth labelling, and you tag them here.</source>
        <translation>Gleaner elige los enunciados que vale la pena etiquetar, y usted los etiqueta aquí.</translation>
    </message>
    <message>
        <source>The lead selects the utterances worth labelling, and you tag them here.</source>
        <translation>El responsable selecciona los enunciados que vale la pena etiquetar, y usted los etiqueta aquí.</translation>
    </message>
    <message>
        <source>%L1 of %L2 were right.</source>
        <translation>Aciertos: %L1 de %L2.</translation>
    </message>
    <message>
        <source>Your answers are saved. A row that someone leaves comes to you here.</source>
        <translation>Sus respuestas están guardadas. Si alguien deja una fila, le llegará aquí.</translation>
    </message>
    <message>
        <source>Your answers are saved. When you are done, close this file and send it back.</source>
        <translation>Sus respuestas están guardadas. Cuando termine, cierre este archivo y devuélvalo.</translation>
    </message>
    <message>
        <source>Your answers are saved. There may be more to judge once others have annotated.</source>
        <translation>Sus respuestas están guardadas. Puede haber más que juzgar cuando otros hayan anotado.</translation>
    </message>
    <message>
        <source>Your answers are saved. A label is accepted once its votes are in.</source>
        <translation>Sus respuestas están guardadas. Una etiqueta se acepta cuando reúne sus votos.</translation>
    </message>
    <message>
        <source>Its answers are saved. The next selection learns from these labels.</source>
        <translation>Las respuestas están guardadas. La próxima selección aprende de estas etiquetas.</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::DiscoveryDialog</name>
    <message>
        <source>Search &amp;again</source>
        <translation>Buscar de &amp;nuevo</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>Grupos</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Ejemplos</translation>
    </message>
    <message>
        <source>&amp;Create and tag</source>
        <translation>&amp;Crear y etiquetar</translation>
    </message>
    <message>
        <source>Find new intents</source>
        <translation>Buscar intenciones nuevas</translation>
    </message>
    <message>
        <source>Requests that fit no known intent</source>
        <translation>Peticiones que no encajan en ninguna intención conocida</translation>
    </message>
    <message>
        <source>&amp;Search in</source>
        <translation>&amp;Buscar en</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>Buscando</translation>
    </message>
    <message>
        <source>&amp;Intent</source>
        <translation>&amp;Intención</translation>
    </message>
    <message>
        <source>&amp;Domain</source>
        <translation>&amp;Dominio</translation>
    </message>
    <message>
        <source>Batch si&amp;ze</source>
        <translation>&amp;Tamaño del lote</translation>
    </message>
    <message>
        <source>Grouping the pool&apos;s utterances, and comparing each group with your labels…</source>
        <translation>Agrupando los enunciados de la reserva y comparando cada grupo con sus etiquetas…</translation>
    </message>
    <message>
        <source>Typical phrases</source>
        <translation>Frases típicas</translation>
    </message>
    <message>
        <source>Nearest intent</source>
        <translation>Intención cercana</translation>
    </message>
    <message>
        <source>Utterances</source>
        <translation>Enunciados</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Tráfico</translation>
    </message>
    <message>
        <source>Examples, from the most typical to the least</source>
        <translation>Ejemplos, de más a menos típicos</translation>
    </message>
    <message numerus="yes">
        <source>Said about %Ln time(s).</source>
        <translation>
            <numerusform>Se dijo aproximadamente %Ln vez.</numerusform>
            <numerusform>Se dijo aproximadamente %Ln veces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln of its utterances were marked unsupported.</source>
        <translation>
            <numerusform>%Ln de sus enunciados se marcó como no admitido.</numerusform>
            <numerusform>%Ln de sus enunciados se marcaron como no admitidos.</numerusform>
        </translation>
    </message>
    <message>
        <source>The nearest intent is “%1”, and their wording is %2 alike.</source>
        <translation>La intención más cercana es «%1», y su redacción se parece en un %2.</translation>
    </message>
    <message>
        <source>&amp;Create the batch and tag</source>
        <translation>&amp;Crear el lote y etiquetar</translation>
    </message>
    <message>
        <source>Name an intent and its domain.</source>
        <translation>Indique una intención y su dominio.</translation>
    </message>
    <message>
        <source>The project has this intent, so only the batch is new.</source>
        <translation>El proyecto ya tiene esta intención, así que solo el lote es nuevo.</translation>
    </message>
    <message>
        <source>Adds the domain, the intent and a varied batch.</source>
        <translation>Añade el dominio, la intención y un lote variado.</translation>
    </message>
    <message>
        <source>Adds the intent and a varied batch.</source>
        <translation>Añade la intención y un lote variado.</translation>
    </message>
    <message>
        <source>making “%1” of a cluster</source>
        <translation>la creación de «%1» a partir de un grupo</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::EnrichForm</name>
    <message>
        <source>Start from</source>
        <translation>Partir de</translation>
    </message>
    <message>
        <source>All training rows</source>
        <translation>Todo el entrenamiento</translation>
    </message>
    <message>
        <source>A grammar…</source>
        <translation>Una gramática…</translation>
    </message>
    <message>
        <source>Kind of list</source>
        <translation>Tipo de lista</translation>
    </message>
    <message>
        <source>Values, as the file says</source>
        <translation>Valores, según el archivo</translation>
    </message>
    <message>
        <source>Synonyms</source>
        <translation>Sinónimos</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>Comienzos</translation>
    </message>
    <message>
        <source>Endings</source>
        <translation>Finales</translation>
    </message>
    <message>
        <source>Take out</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>&amp;Start from</source>
        <translation>Pa&amp;rtir de</translation>
    </message>
    <message>
        <source>&amp;Count</source>
        <translation>&amp;Cantidad</translation>
    </message>
    <message>
        <source>See&amp;d</source>
        <translation>&amp;Semilla</translation>
    </message>
    <message>
        <source>Lists</source>
        <translation>Listas</translation>
    </message>
    <message>
        <source>&amp;Add a file…</source>
        <translation>Añadir archivo…</translation>
    </message>
    <message>
        <source>Lists of values help most: lines, a table, a GeoNames dump or labelled rows.</source>
        <translation>Lo que más ayuda son las listas de valores: líneas, una tabla, un volcado de GeoNames o filas etiquetadas.</translation>
    </message>
    <message>
        <source>The rows of %1</source>
        <translation>Las filas de %1</translation>
    </message>
    <message>
        <source>Values of %1</source>
        <translation>Valores de %1</translation>
    </message>
    <message>
        <source>A template grammar</source>
        <translation>Una gramática de plantillas</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>The grammar %1</source>
        <translation>La gramática %1</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Valores</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::EnrichView</name>
    <message>
        <source>&amp;Preview</source>
        <translation>Previsuali&amp;zar</translation>
    </message>
    <message>
        <source>Effect on the slot error rate</source>
        <translation>Efecto en la tasa de error de slots</translation>
    </message>
    <message>
        <source>&amp;Keep these rows</source>
        <translation>C&amp;onservar estas filas</translation>
    </message>
    <message>
        <source>Kept enrichments</source>
        <translation>Enriquecimientos conservados</translation>
    </message>
    <message>
        <source>&amp;Remove its rows</source>
        <translation>Quitar sus filas</translation>
    </message>
    <message>
        <source>Generated rows</source>
        <translation>Filas generadas</translation>
    </message>
    <message>
        <source>Enriching</source>
        <translation>Enriqueciendo</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Conservados</translation>
    </message>
    <message numerus="yes">
        <source>Made %Ln row(s).</source>
        <translation>
            <numerusform>%Ln fila generada.</numerusform>
            <numerusform>%Ln filas generadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>These are the first %1.</source>
        <translation>Estas son las primeras %1.</translation>
    </message>
    <message>
        <source>Measuring their effect on the slot error rate…</source>
        <translation>Midiendo su efecto en la tasa de error de slots…</translation>
    </message>
    <message>
        <source>The effect is not measured. %1</source>
        <translation>No se midió el efecto. %1</translation>
    </message>
    <message>
        <source>Keep generated rows</source>
        <translation>Conservar filas generadas</translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln generated row(s) to the training data.</source>
        <translation>
            <numerusform>Se añadió %Ln fila generada a los datos de entrenamiento.</numerusform>
            <numerusform>Se añadieron %Ln filas generadas a los datos de entrenamiento.</numerusform>
        </translation>
    </message>
    <message>
        <source>Enrichment makes more training rows from those that you have, or from a grammar. Press Preview to see them, and what they do to the slot error rate. Nothing is stored until you keep them.</source>
        <translation>El enriquecimiento crea más filas de entrenamiento a partir de las que tiene o de una gramática. Pulse Previsualizar para verlas y ver su efecto en la tasa de error de slots. No se guarda nada hasta que las conserve.</translation>
    </message>
    <message>
        <source>Remove generated rows</source>
        <translation>Quitar filas generadas</translation>
    </message>
    <message numerus="yes">
        <source>Removed %Ln generated row(s).</source>
        <translation>
            <numerusform>Se quitó %Ln fila generada.</numerusform>
            <numerusform>Se quitaron %Ln filas generadas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gleaner::ui::ErrorsView</name>
    <message>
        <source>Matrix of</source>
        <translation>Matriz de</translation>
    </message>
    <message>
        <source>The most confused intents</source>
        <translation>Las intenciones más confundidas</translation>
    </message>
    <message>
        <source>Every intent</source>
        <translation>Todas las intenciones</translation>
    </message>
    <message>
        <source>The domains</source>
        <translation>Los dominios</translation>
    </message>
    <message>
        <source>The intents of %1</source>
        <translation>Las intenciones de %1</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::ExportDialog</name>
    <message>
        <source>The training data</source>
        <translation>Los datos de entrenamiento</translation>
    </message>
    <message>
        <source>The test rows</source>
        <translation>Las filas de prueba</translation>
    </message>
    <message>
        <source>The open pool</source>
        <translation>La reserva disponible</translation>
    </message>
    <message>
        <source>The negatives</source>
        <translation>Los negativos</translation>
    </message>
    <message>
        <source>The annotations</source>
        <translation>Las anotaciones</translation>
    </message>
    <message>
        <source>The judgments</source>
        <translation>Los juicios</translation>
    </message>
    <message>
        <source>The untested training data</source>
        <translation>El entrenamiento sin textos de prueba</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>The snapshot “%1”</source>
        <translation>La instantánea «%1»</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Formato</translation>
    </message>
    <message>
        <source>&amp;As</source>
        <translation>&amp;Como</translation>
    </message>
    <message>
        <source>A zip archive</source>
        <translation>Un archivo zip</translation>
    </message>
    <message>
        <source>A folder</source>
        <translation>Una carpeta</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Elegir archivo…</translation>
    </message>
    <message>
        <source>Choose a place…</source>
        <translation>Elegir ubicación…</translation>
    </message>
    <message>
        <source>Checking what this format would lose…</source>
        <translation>Comprobando qué se perdería con este formato…</translation>
    </message>
    <message>
        <source>The check failed.</source>
        <translation>La comprobación falló.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) will be written.</source>
        <translation>
            <numerusform>Se escribirá %Ln fila.</numerusform>
            <numerusform>Se escribirán %Ln filas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The format holds all that they have.</source>
        <translation>El formato conserva todo su contenido.</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::ExportFlow</name>
    <message>
        <source>Another export is still running.</source>
        <translation>Aún hay otra exportación en curso.</translation>
    </message>
    <message>
        <source>training</source>
        <translation>entrenamiento</translation>
    </message>
    <message>
        <source>test</source>
        <translation>prueba</translation>
    </message>
    <message>
        <source>pool</source>
        <translation>reserva</translation>
    </message>
    <message>
        <source>negatives</source>
        <translation>negativos</translation>
    </message>
    <message>
        <source>annotations</source>
        <translation>anotaciones</translation>
    </message>
    <message>
        <source>judgments</source>
        <translation>juicios</translation>
    </message>
    <message>
        <source>untested</source>
        <translation>sin-prueba</translation>
    </message>
    <message>
        <source>Where to make the folder “%1”</source>
        <translation>Dónde crear la carpeta «%1»</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>%1 exists already. Replace it?</source>
        <translation>%1 ya existe. ¿Desea reemplazarlo?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln row(s) to %1.</source>
        <translation>
            <numerusform>%Ln fila exportada a %1.</numerusform>
            <numerusform>%Ln filas exportadas a %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gleaner::ui::FilterBar</name>
    <message>
        <source>Any status</source>
        <translation>Todo estado</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>Reserva</translation>
    </message>
    <message>
        <source>Waiting in a batch</source>
        <translation>En espera en un lote</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Entrenamiento</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Prueba</translation>
    </message>
    <message>
        <source>Negatives</source>
        <translation>Negativos</translation>
    </message>
    <message>
        <source>Unsupported</source>
        <translation>No admitidas</translation>
    </message>
    <message>
        <source>Junk</source>
        <translation>Basura</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Omitidas</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>Señaladas</translation>
    </message>
    <message>
        <source>Pending votes</source>
        <translation>Faltan votos</translation>
    </message>
    <message>
        <source>Disputed</source>
        <translation>En disputa</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Referencia</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Eliminadas</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Search for words, or a “whole phrase” in quotes</source>
        <translation>Busque palabras o una «frase entera» entre comillas</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>Lote</translation>
    </message>
    <message>
        <source>Annotator</source>
        <translation>Anotador</translation>
    </message>
    <message>
        <source>Batch %1</source>
        <translation>Lote %1</translation>
    </message>
    <message>
        <source>Any batch</source>
        <translation>Todo lote</translation>
    </message>
    <message>
        <source>Any annotator</source>
        <translation>Todo anotador</translation>
    </message>
    <message>
        <source>%1 (slot)</source>
        <translation>%1 (slot)</translation>
    </message>
    <message>
        <source>Any label</source>
        <translation>Toda etiqueta</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::FindingView</name>
    <message>
        <source>Proposed</source>
        <translation>Propuesta</translation>
    </message>
    <message>
        <source>Other rows, guidelines and history</source>
        <translation>Otras filas, pautas e historial</translation>
    </message>
    <message numerus="yes">
        <source>Now, in %Ln row(s)</source>
        <translation>
            <numerusform>Ahora, en %Ln fila</numerusform>
            <numerusform>Ahora, en %Ln filas</numerusform>
        </translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Ahora</translation>
    </message>
    <message>
        <source>Labelled as proposed</source>
        <translation>Con la etiqueta propuesta</translation>
    </message>
    <message>
        <source>Similar rows</source>
        <translation>Filas similares</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::GeneratedRowsView</name>
    <message>
        <source>Generated rows</source>
        <translation>Filas generadas</translation>
    </message>
    <message>
        <source>“%1”, from “%2”</source>
        <translation>«%1», a partir de «%2»</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::GuidePanel</name>
    <message>
        <source>Guideline, examples and context</source>
        <translation>Pauta, ejemplos y contexto</translation>
    </message>
    <message>
        <source>A label&apos;s guideline and examples appear here once you choose or highlight it.</source>
        <translation>La pauta y los ejemplos de una etiqueta aparecen aquí al elegirla o resaltarla.</translation>
    </message>
    <message>
        <source>Before it</source>
        <translation>Turnos anteriores</translation>
    </message>
    <message>
        <source>Similar accepted utterances</source>
        <translation>Enunciados aceptados similares</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>Metadatos</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::History</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>returned it to the pool</source>
        <translation>la devolvió a la reserva</translation>
    </message>
    <message>
        <source>deleted it</source>
        <translation>la eliminó</translation>
    </message>
    <message>
        <source>restored it</source>
        <translation>la restauró</translation>
    </message>
    <message>
        <source>decided on %1</source>
        <translation>decidió %1</translation>
    </message>
    <message>
        <source>imported it as %1</source>
        <translation>la importó como %1</translation>
    </message>
    <message>
        <source>imported it</source>
        <translation>la importó</translation>
    </message>
    <message>
        <source>answered %1</source>
        <translation>respondió %1</translation>
    </message>
    <message>
        <source>gave up their vote, to see the answers</source>
        <translation>renunció a su voto para ver las respuestas</translation>
    </message>
    <message>
        <source>was checked with a wrong label, and said “%1”</source>
        <translation>tuvo un control con una etiqueta errónea y dijo «%1»</translation>
    </message>
    <message>
        <source>was checked with the right label, and said “%1”</source>
        <translation>tuvo un control con la etiqueta correcta y dijo «%1»</translation>
    </message>
    <message>
        <source>was checked, and answered %1</source>
        <translation>tuvo un control y respondió %1</translation>
    </message>
    <message>
        <source>said “%1” to %2</source>
        <translation>dijo «%1» a %2</translation>
    </message>
    <message>
        <source>flagged it</source>
        <translation>la señaló</translation>
    </message>
    <message>
        <source>flagged it: %1</source>
        <translation>la señaló: %1</translation>
    </message>
    <message>
        <source>took their flag down</source>
        <translation>retiró su aviso</translation>
    </message>
    <message>
        <source>took the flags down</source>
        <translation>retiró los avisos</translation>
    </message>
    <message>
        <source>replied: %1</source>
        <translation>contestó: %1</translation>
    </message>
    <message>
        <source>marked it as gold</source>
        <translation>la marcó como referencia</translation>
    </message>
    <message>
        <source>unmarked it as gold</source>
        <translation>la desmarcó como referencia</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>batch %1</source>
        <translation>lote %1</translation>
    </message>
    <message>
        <source>undone</source>
        <translation>deshecho</translation>
    </message>
    <message>
        <source>set aside</source>
        <translation>apartado</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::ImportDialog</name>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>You can choose the column with the text on the left.</source>
        <translation>A la izquierda puede elegir la columna del texto.</translation>
    </message>
    <message>
        <source>Choose a role. %1.</source>
        <translation>Elija un uso. %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) cannot be used.</source>
        <translation>
            <numerusform>%Ln fila no se puede usar.</numerusform>
            <numerusform>%Ln filas no se pueden usar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Import the other rows</source>
        <translation>Importar las demás</translation>
    </message>
    <message numerus="yes">
        <source>%Ln answer(s)</source>
        <translation>
            <numerusform>%Ln respuesta</numerusform>
            <numerusform>%Ln respuestas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln fila</numerusform>
            <numerusform>%Ln filas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln intent(s)</source>
        <translation>
            <numerusform>%Ln intención</numerusform>
            <numerusform>%Ln intenciones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln span(s)</source>
        <translation>
            <numerusform>%Ln fragmento</numerusform>
            <numerusform>%Ln fragmentos</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 for the pool</source>
        <translation>%L1 para la reserva</translation>
    </message>
    <message>
        <source>%L1 without an answer</source>
        <translation>%L1 sin respuesta</translation>
    </message>
    <message>
        <source>%L1 left out as purged</source>
        <translation>%L1 fuera por purga</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>%1 so far. Checking the rest…</source>
        <translation>%1 hasta ahora. Comprobando el resto…</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::ImportFindings</name>
    <message>
        <source>Bad rows</source>
        <translation>Filas erróneas</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>Conflictos</translation>
    </message>
    <message>
        <source>Changes in the bot</source>
        <translation>Cambios en el bot</translation>
    </message>
    <message>
        <source>What is masked</source>
        <translation>Qué se enmascara</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Hallazgos</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Pérdidas</translation>
    </message>
    <message>
        <source>First in %1, line %2.</source>
        <translation>Primer caso en %1, línea %2.</translation>
    </message>
    <message>
        <source>First in %1.</source>
        <translation>Primer caso en %1.</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Añadido</translation>
    </message>
    <message>
        <source>Relabelled</source>
        <translation>Reetiquetado</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Quitado</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambio</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Ahora</translation>
    </message>
    <message>
        <source>%1; your fix stays</source>
        <translation>%1; su corrección se mantiene</translation>
    </message>
    <message>
        <source>Changed in the bot</source>
        <translation>Cambiado en el bot</translation>
    </message>
    <message>
        <source>E-mail address</source>
        <translation>Correo electrónico</translation>
    </message>
    <message>
        <source>Phone number</source>
        <translation>Número de teléfono</translation>
    </message>
    <message>
        <source>Card number</source>
        <translation>Número de tarjeta</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>For example</source>
        <translation>Por ejemplo</translation>
    </message>
    <message>
        <source>Stand-in</source>
        <translation>Sustituto</translation>
    </message>
    <message>
        <source>Masked</source>
        <translation>Enmascarados</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::ImportFlow</name>
    <message>
        <source>What the import found</source>
        <translation>Lo que encontró la importación</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Utterances, bots, logs and batch files (%1)</source>
        <translation>Enunciados, bots, registros y archivos de lote (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Import a folder</source>
        <translation>Importar una carpeta</translation>
    </message>
    <message>
        <source>Only a lead can import files.</source>
        <translation>Solo un responsable puede importar archivos.</translation>
    </message>
    <message>
        <source>merging work</source>
        <translation>la fusión del trabajo</translation>
    </message>
    <message>
        <source>importing %1</source>
        <translation>la importación de %1</translation>
    </message>
    <message>
        <source>Show changes</source>
        <translation>Ver cambios</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>Conflictos</translation>
    </message>
    <message>
        <source>Show conflicts</source>
        <translation>Ver conflictos</translation>
    </message>
    <message numerus="yes">
        <source>Merged %Ln new answer(s).</source>
        <translation>
            <numerusform>Se incorporó %Ln respuesta nueva.</numerusform>
            <numerusform>Se incorporaron %Ln respuestas nuevas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Read %Ln row(s).</source>
        <translation>
            <numerusform>%Ln fila leída.</numerusform>
            <numerusform>%Ln filas leídas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The project had %Ln already.</source>
        <translation>
            <numerusform>%Ln ya estaba en el proyecto.</numerusform>
            <numerusform>%Ln ya estaban en el proyecto.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln repeated a known text.</source>
        <translation>
            <numerusform>%Ln repetía un texto conocido.</numerusform>
            <numerusform>%Ln repetían un texto conocido.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) had no answer.</source>
        <translation>
            <numerusform>%Ln fila no tenía respuesta.</numerusform>
            <numerusform>%Ln filas no tenían respuesta.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln had no label, and joined the pool.</source>
        <translation>
            <numerusform>%Ln no tenía etiqueta y pasó a la reserva.</numerusform>
            <numerusform>%Ln no tenían etiqueta y pasaron a la reserva.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gleaner::ui::InboxPage</name>
    <message>
        <source>%1 answered your flag</source>
        <translation>%1 respondió a su aviso</translation>
    </message>
    <message>
        <source>You missed this in a qualifying round</source>
        <translation>Falló esto en una ronda de calificación</translation>
    </message>
    <message>
        <source>The votes went another way</source>
        <translation>Los votos dieron otro resultado</translation>
    </message>
    <message>
        <source>%1 decided otherwise</source>
        <translation>%1 decidió otra cosa</translation>
    </message>
    <message>
        <source>Your inbox</source>
        <translation>Su buzón</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Aceptada</translation>
    </message>
    <message>
        <source>Your inbox is empty</source>
        <translation>Su buzón está vacío</translation>
    </message>
    <message>
        <source>Answers to your flags come here, and labels of yours that were overturned.</source>
        <translation>Aquí llegan las respuestas a sus avisos y las etiquetas suyas que no prevalecieron.</translation>
    </message>
    <message>
        <source>⚑ %1</source>
        <translation>⚑ %1</translation>
    </message>
    <message>
        <source>You: %1</source>
        <translation>Usted: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Your label</source>
        <translation>Su etiqueta</translation>
    </message>
    <message>
        <source>You said “%1” to this</source>
        <translation>Usted respondió «%1» a esto</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::IntentSources</name>
    <message>
        <source>Add intents from an OpenAPI file</source>
        <translation>Añadir intenciones de un archivo OpenAPI</translation>
    </message>
    <message>
        <source>OpenAPI descriptions (*.yaml *.yml *.json)</source>
        <translation>Descripciones OpenAPI (*.yaml *.yml *.json)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Add intents from the schema</source>
        <translation>Añadir intenciones del esquema</translation>
    </message>
    <message>
        <source>From the &amp;domain</source>
        <translation>Del domi&amp;nio</translation>
    </message>
    <message>
        <source>Show its intents</source>
        <translation>Ver sus intenciones</translation>
    </message>
    <message>
        <source>Add an intent</source>
        <translation>Añadir una intención</translation>
    </message>
    <message>
        <source>What is the intent called?</source>
        <translation>¿Cómo se llama la intención?</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>The name “%1” is taken.</source>
        <translation>El nombre «%1» ya está en uso.</translation>
    </message>
    <message>
        <source>book_ticket</source>
        <translation>reservar_viaje</translation>
    </message>
    <message>
        <source>“%1” has no intent that the job lacks.</source>
        <translation>«%1» no tiene ninguna intención que le falte a la campaña.</translation>
    </message>
    <message>
        <source>Add intents from %1</source>
        <translation>Añadir intenciones de %1</translation>
    </message>
    <message>
        <source>adding intents</source>
        <translation>la adición de intenciones</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::JobBar</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::JobCommands</name>
    <message>
        <source>The link is copied.</source>
        <translation>Enlace copiado.</translation>
    </message>
    <message>
        <source>No browser opened. Copy the link instead.</source>
        <translation>No se abrió ningún navegador. Copie el enlace.</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::JobKeeper</name>
    <message>
        <source>fitting the job to its budget</source>
        <translation>el ajuste de la campaña a su presupuesto</translation>
    </message>
    <message>
        <source>Another edit is still running.</source>
        <translation>Aún hay otra edición en curso.</translation>
    </message>
    <message>
        <source>The job’s last edits are not saved. %1</source>
        <translation>Los últimos cambios de la campaña no están guardados. %1</translation>
    </message>
    <message>
        <source>The job has been started or changed since.</source>
        <translation>Desde entonces, la campaña se inició o cambió.</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::JudgingView</name>
    <message>
        <source>The label to judge</source>
        <translation>La etiqueta por juzgar</translation>
    </message>
    <message>
        <source>Are the intent and all the slots right?</source>
        <translation>¿Son correctos la intención y todos los slots?</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::KeyField</name>
    <message>
        <source>Press keys, or Backspace for none</source>
        <translation>Pulse teclas, o Retroceso para ninguna</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::KeyMap</name>
    <message>
        <source>Editing text</source>
        <translation>Edición de texto</translation>
    </message>
    <message>
        <source>%1 is for typing labels and choosing readings. Add Alt or Ctrl, or take a function key.</source>
        <translation>%1 sirve para escribir etiquetas y elegir lecturas. Añada Alt o Ctrl, o use una tecla de función.</translation>
    </message>
    <message>
        <source>%1 is taken by “%2”.</source>
        <translation>%1 ya se usa para «%2».</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::LabelPicker</name>
    <message>
        <source>Labels</source>
        <translation>Etiquetas</translation>
    </message>
    <message>
        <source>Type to find or make an intent</source>
        <translation>Escriba para buscar o crear una intención</translation>
    </message>
    <message>
        <source>Type to find or make a slot</source>
        <translation>Escriba para buscar o crear un slot</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::Language</name>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1 (traducido por un modelo)</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>That of the system</source>
        <translation>El del sistema</translation>
    </message>
    <message>
        <source>The language changes when you next start Gleaner.</source>
        <translation>El idioma cambiará la próxima vez que inicie Gleaner.</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::LimitsDialog</name>
    <message>
        <source>Looking at the pool…</source>
        <translation>Examinando la reserva…</translation>
    </message>
    <message>
        <source>Only &amp;fallbacks</source>
        <translation>Solo &amp;fallbacks</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Limit the pool</source>
        <translation>Limitar la reserva</translation>
    </message>
    <message>
        <source>&amp;Period</source>
        <translation>&amp;Periodo</translation>
    </message>
    <message>
        <source>As below</source>
        <translation>El indicado abajo</translation>
    </message>
    <message>
        <source>A day, month or age: 30d</source>
        <translation>Día, mes o antigüedad: 30d</translation>
    </message>
    <message>
        <source>Such as 2026-03-31</source>
        <translation>Por ejemplo, 2026-03-31</translation>
    </message>
    <message>
        <source>&amp;Since</source>
        <translation>&amp;Desde</translation>
    </message>
    <message>
        <source>&amp;until</source>
        <translation>&amp;hasta</translation>
    </message>
    <message>
        <source>Any; or names between commas</source>
        <translation>Todos, o nombres entre comas</translation>
    </message>
    <message>
        <source>&amp;Channel</source>
        <translation>&amp;Canal</translation>
    </message>
    <message>
        <source>Any; or ids between commas</source>
        <translation>Todas, o ID entre comas</translation>
    </message>
    <message>
        <source>Con&amp;versation</source>
        <translation>Con&amp;versación</translation>
    </message>
    <message>
        <source>&amp;Bot&apos;s guess</source>
        <translation>Predicción del &amp;bot</translation>
    </message>
    <message>
        <source>Co&amp;nfidence</source>
        <translation>Co&amp;nfianza</translation>
    </message>
    <message>
        <source>&amp;to</source>
        <translation>&amp;a</translation>
    </message>
    <message>
        <source>Set limits</source>
        <translation>Aplicar límites</translation>
    </message>
    <message>
        <source>The pool&apos;s rows have no times.</source>
        <translation>Las filas de la reserva no tienen fecha.</translation>
    </message>
    <message>
        <source>The pool&apos;s turns run from %1 to %2. Days are in UTC.</source>
        <translation>Los turnos de la reserva van del %1 al %2. Los días son en UTC.</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Contando…</translation>
    </message>
    <message>
        <source>Open utterances to pick from: %L1.</source>
        <translation>Enunciados disponibles para elegir: %L1.</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::LimitsField</name>
    <message>
        <source>Clear</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Limit…</source>
        <translation>Limitar…</translation>
    </message>
    <message>
        <source>Limit the pool by time, channel, conversation, or what the bot guessed.</source>
        <translation>Limite la reserva por fecha, canal, conversación o predicción del bot.</translation>
    </message>
    <message>
        <source>The whole pool</source>
        <translation>Toda la reserva</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::ListingDialog</name>
    <message>
        <source>Utterances</source>
        <translation>Enunciados</translation>
    </message>
    <message>
        <source>&amp;Review their labels</source>
        <translation>&amp;Revisar sus etiquetas</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::MainWindow</name>
    <message>
        <source>Open &amp;recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>%1 Move the project anyway?</source>
        <translation>%1 ¿Mover el proyecto de todos modos?</translation>
    </message>
    <message>
        <source>Move the project</source>
        <translation>Mover el proyecto</translation>
    </message>
    <message>
        <source>Bringing the project up to date</source>
        <translation>Actualizando el proyecto</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Abrirlo</translation>
    </message>
    <message>
        <source>Choose a project, or one of its backups</source>
        <translation>Elija un proyecto o una de sus copias de seguridad</translation>
    </message>
    <message>
        <source>Projects and backups (*.gleaner *.gleaner-backup)</source>
        <translation>Proyectos y copias de seguridad (*.gleaner *.gleaner-backup)</translation>
    </message>
    <message>
        <source>This file was sent to one person, and all work in it is theirs.</source>
        <translation>Este archivo se envió a una sola persona, y todo el trabajo que contiene es de ella.</translation>
    </message>
    <message>
        <source>Open project</source>
        <translation>Abrir proyecto</translation>
    </message>
    <message>
        <source>Gleaner projects (*.gleaner)</source>
        <translation>Proyectos de Gleaner (*.gleaner)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>%1 Close the project anyway?</source>
        <translation>%1 ¿Cerrar el proyecto de todos modos?</translation>
    </message>
    <message>
        <source>Close the project</source>
        <translation>Cerrar el proyecto</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::MaskForm</name>
    <message>
        <source>&amp;Mask personal data</source>
        <translation>Enmascarar datos &amp;personales</translation>
    </message>
    <message>
        <source>&amp;E-mail</source>
        <translation>Co&amp;rreos</translation>
    </message>
    <message>
        <source>&amp;Phones</source>
        <translation>Te&amp;léfonos</translation>
    </message>
    <message>
        <source>&amp;Cards</source>
        <translation>Tar&amp;jetas</translation>
    </message>
    <message>
        <source>Replaces it by realistic stand-ins. The originals are not stored.</source>
        <translation>Los reemplaza por sustitutos realistas. Los originales no se guardan.</translation>
    </message>
    <message>
        <source>Other patterns to mask</source>
        <translation>Otros patrones que enmascarar</translation>
    </message>
    <message>
        <source>More to mask: a regular expression on each line</source>
        <translation>Enmascarar también: una expresión regular por línea</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>Archi&amp;vo</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>Vis&amp;ta</translation>
    </message>
    <message>
        <source>&amp;Tag</source>
        <translation>Etiquetar</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Schema</source>
        <translation>Esquema</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisión</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Crowd</source>
        <translation>Campañas</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Ayuda</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Deshacer %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Rehacer %1</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::MoveFlow</name>
    <message>
        <source>Move the project to a server</source>
        <translation>Mover el proyecto a un servidor</translation>
    </message>
    <message>
        <source>All of it goes to a PostgreSQL database that holds no project yet, where your login becomes a lead. The file stays, and takes no more changes. Add your team on the Team page.</source>
        <translation>Todo pasa a una base de datos PostgreSQL que aún no tenga proyecto, donde su usuario será responsable. El archivo se conserva y no admite más cambios. Añada a su equipo en la página Equipo.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Move the project to %1? The one on the server stays, and takes no more changes from anyone.</source>
        <translation>¿Mover el proyecto a %1? El del servidor se conserva y no admite más cambios de nadie.</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>Moviendo</translation>
    </message>
    <message>
        <source>Move the project to a file</source>
        <translation>Mover el proyecto a un archivo</translation>
    </message>
    <message>
        <source>Gleaner projects (*.gleaner)</source>
        <translation>Proyectos de Gleaner (*.gleaner)</translation>
    </message>
    <message>
        <source>%1 from the server</source>
        <translation>%1 del servidor</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::NameTree</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Hotkey</source>
        <translation>Atajo</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Entren.</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Prueba</translation>
    </message>
    <message>
        <source>Domains, intents and slots</source>
        <translation>Dominios, intenciones y slots</translation>
    </message>
    <message>
        <source>Domains and intents</source>
        <translation>Dominios e intenciones</translation>
    </message>
    <message>
        <source>Slots</source>
        <translation>Slots</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::NewProjectDialog</name>
    <message>
        <source>My assistant</source>
        <translation>Mi asistente</translation>
    </message>
    <message>
        <source>New project</source>
        <translation>Nuevo proyecto</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>&amp;Examinar…</translation>
    </message>
    <message>
        <source>&amp;Folder</source>
        <translation>&amp;Carpeta</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nombre</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>A project is one file, with a cache folder beside it.</source>
        <translation>Un proyecto es un solo archivo, con una carpeta de caché al lado.</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Crear</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Carpeta</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::NotesForm</name>
    <message>
        <source>Orange</source>
        <translation>Naranja</translation>
    </message>
    <message>
        <source>Sky blue</source>
        <translation>Celeste</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Amarillo</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Olive</source>
        <translation>Oliva</translation>
    </message>
    <message>
        <source>Indigo</source>
        <translation>Índigo</translation>
    </message>
    <message>
        <source>Wine</source>
        <translation>Vino</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Gris</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Another…</source>
        <translation>Otro…</translation>
    </message>
    <message>
        <source>Hotkey</source>
        <translation>Atajo</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Guideline</source>
        <translation>Pauta</translation>
    </message>
    <message>
        <source>The guideline: when to use this label, and when not. Annotators see it beside the utterance.</source>
        <translation>La pauta: cuándo usar esta etiqueta y cuándo no. Los anotadores la ven junto al enunciado.</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Ejemplos</translation>
    </message>
    <message>
        <source>the guideline of “%1”</source>
        <translation>la pauta de «%1»</translation>
    </message>
    <message>
        <source>Someone else has changed the guideline of “%1” meanwhile. Their version now follows yours.</source>
        <translation>Otra persona cambió entretanto la pauta de «%1». Su versión aparece ahora tras la de usted.</translation>
    </message>
    <message>
        <source>Schema</source>
        <translation>Esquema</translation>
    </message>
    <message>
        <source>Choose a domain, an intent or a slot, or add one.</source>
        <translation>Elija un dominio, una intención o un slot, o añada uno.</translation>
    </message>
    <message>
        <source>A slot.</source>
        <translation>Un slot.</translation>
    </message>
    <message>
        <source>A slot of %1.</source>
        <translation>Un slot de %1.</translation>
    </message>
    <message>
        <source>A domain. Its guideline appears with each of its intents.</source>
        <translation>Un dominio. Su pauta aparece con cada una de sus intenciones.</translation>
    </message>
    <message>
        <source>An intent.</source>
        <translation>Una intención.</translation>
    </message>
    <message>
        <source>the colour of “%1”</source>
        <translation>el color de «%1»</translation>
    </message>
    <message>
        <source>%1 is taken by “%2”.</source>
        <translation>%1 ya se usa para «%2».</translation>
    </message>
    <message>
        <source>the hotkey of “%1”</source>
        <translation>el atajo de «%1»</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::OffersView</name>
    <message>
        <source>without slots</source>
        <translation>sin slots</translation>
    </message>
    <message>
        <source>Readings</source>
        <translation>Lecturas</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::OverviewPage</name>
    <message>
        <source>Open in the pool</source>
        <translation>Disponibles en reserva</translation>
    </message>
    <message>
        <source>Training rows</source>
        <translation>Filas de entrenamiento</translation>
    </message>
    <message>
        <source>Test rows</source>
        <translation>Filas de prueba</translation>
    </message>
    <message>
        <source>Negatives</source>
        <translation>Negativos</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importar…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln disputed or flagged row(s) wait for your decision.</source>
        <translation>
            <numerusform>%Ln fila en disputa o señalada espera su decisión.</numerusform>
            <numerusform>%Ln filas en disputa o señaladas esperan su decisión.</numerusform>
        </translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisar</translation>
    </message>
    <message>
        <source>Start with the utterances to choose from: a bot&apos;s logs, a table or plain lines. You can also drop files on this window.</source>
        <translation>Empiece por los enunciados entre los que elegir: los registros de un bot, una tabla o líneas simples. También puede soltar archivos en esta ventana.</translation>
    </message>
    <message>
        <source>The pool is used up. Import more utterances to select again.</source>
        <translation>La reserva se agotó. Importe más enunciados para volver a seleccionar.</translation>
    </message>
    <message>
        <source>If you have labelled rows, import them too. A few dozen for the new domain are enough to aim the first batch.</source>
        <translation>Si tiene filas etiquetadas, impórtelas también. Unas decenas del dominio nuevo bastan para orientar el primer lote.</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::PanelView</name>
    <message>
        <source>Save…</source>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>Its figures as a table (*.csv)</source>
        <translation>Sus cifras como tabla (*.csv)</translation>
    </message>
    <message>
        <source>Picture (*.png)</source>
        <translation>Imagen (*.png)</translation>
    </message>
    <message>
        <source>Vector drawing (*.svg)</source>
        <translation>Dibujo vectorial (*.svg)</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::PastImportsDialog</name>
    <message>
        <source>People&apos;s work</source>
        <translation>Trabajo de personas</translation>
    </message>
    <message>
        <source>Undid the import of %1. Rows that people have since worked on, or that wait in a batch, stay.</source>
        <translation>Se deshizo la importación de %1. Se conservan las filas en las que alguien trabajó después o que esperan en un lote.</translation>
    </message>
    <message>
        <source>Redid the import of %1.</source>
        <translation>Se rehízo la importación de %1.</translation>
    </message>
    <message>
        <source>Imports</source>
        <translation>Importaciones</translation>
    </message>
    <message>
        <source>Nothing has been imported yet.</source>
        <translation>Aún no se ha importado nada.</translation>
    </message>
    <message>
        <source>Undoing an import takes all its rows and labels out of the project, until you redo it. Rows that people have since worked on, or that wait in a batch, stay.</source>
        <translation>Deshacer una importación saca del proyecto todas sus filas y etiquetas hasta que la rehaga. Se conservan las filas en las que alguien trabajó después o que esperan en un lote.</translation>
    </message>
    <message>
        <source>Editing</source>
        <translation>Editando</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Archivos</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Por</translation>
    </message>
    <message>
        <source>Pool rows</source>
        <translation>A la reserva</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Etiquetas</translation>
    </message>
    <message>
        <source>Answers or changes</source>
        <translation>Respuestas o cambios</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>Deshecha</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importada</translation>
    </message>
    <message>
        <source>&amp;Redo this import</source>
        <translation>&amp;Rehacer importación</translation>
    </message>
    <message>
        <source>&amp;Undo this import</source>
        <translation>&amp;Deshacer importación</translation>
    </message>
    <message>
        <source>redoing the import of %1</source>
        <translation>la restauración de la importación de %1</translation>
    </message>
    <message>
        <source>undoing the import of %1</source>
        <translation>la anulación de la importación de %1</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::PeoplePanel</name>
    <message>
        <source>People</source>
        <translation>Personas</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>Re&amp;nombrar…</translation>
    </message>
    <message>
        <source>&amp;Login…</source>
        <translation>&amp;Usuario…</translation>
    </message>
    <message>
        <source>Start a &amp;qualifying round…</source>
        <translation>Ronda de &amp;calificación…</translation>
    </message>
    <message>
        <source>&amp;Add a person…</source>
        <translation>Aña&amp;dir persona…</translation>
    </message>
    <message>
        <source>Login</source>
        <translation>Usuario</translation>
    </message>
    <message>
        <source>no access</source>
        <translation>sin acceso</translation>
    </message>
    <message>
        <source>There are no gold rows. Mark labelled rows that you are sure of as gold on the data page, to use them in hidden checks and qualifying rounds.</source>
        <translation>No hay filas de referencia. En la página Datos, marque como referencia las filas etiquetadas de las que no dude, para usarlas en controles ocultos y rondas de calificación.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln gold row(s) serve for hidden checks and qualifying rounds.</source>
        <translation>
            <numerusform>%Ln fila de referencia sirve para controles ocultos y rondas de calificación.</numerusform>
            <numerusform>%Ln filas de referencia sirven para controles ocultos y rondas de calificación.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Make an annotator</source>
        <translation>Hacer &amp;anotador</translation>
    </message>
    <message>
        <source>&amp;Make a lead</source>
        <translation>H&amp;acer responsable</translation>
    </message>
    <message>
        <source>&amp;Bring their votes back</source>
        <translation>Read&amp;mitir sus votos</translation>
    </message>
    <message>
        <source>&amp;Set their votes aside</source>
        <translation>Apartar &amp;sus votos</translation>
    </message>
    <message>
        <source>Add a person</source>
        <translation>Añadir una persona</translation>
    </message>
    <message>
        <source>Type their login on the server. Any other name is for someone who gets batches as files.</source>
        <translation>Escriba su usuario del servidor. Cualquier otro nombre es para alguien que recibe los lotes como archivos.</translation>
    </message>
    <message>
        <source>They choose this name when they open the project.</source>
        <translation>Elegirá este nombre al abrir el proyecto.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Their work stays theirs.</source>
        <translation>Su trabajo sigue siendo suyo.</translation>
    </message>
    <message>
        <source>The login with which they connect to the server. Without one, they have no access.</source>
        <translation>El usuario con que se conecta al servidor. Sin él, no tiene acceso.</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Asignar</translation>
    </message>
    <message>
        <source>The votes of %1 count again.</source>
        <translation>Los votos de %1 vuelven a contar.</translation>
    </message>
    <message>
        <source>The votes of %1 no longer count, and their rows are open again where that leaves too few.</source>
        <translation>Los votos de %1 ya no cuentan, y se reabren sus filas que quedan con muy pocos.</translation>
    </message>
    <message>
        <source>bringing back the votes of %1</source>
        <translation>la readmisión de los votos de %1</translation>
    </message>
    <message>
        <source>setting aside the votes of %1</source>
        <translation>la exclusión de los votos de %1</translation>
    </message>
    <message>
        <source>Start a qualifying round</source>
        <translation>Iniciar una ronda de calificación</translation>
    </message>
    <message>
        <source>Pass mark</source>
        <translation>Nota mínima</translation>
    </message>
    <message>
        <source>Ask for &amp;judgments instead of annotations</source>
        <translation>Pedir &amp;juicios en vez de anotaciones</translation>
    </message>
    <message>
        <source>Everyone gets these gold rows as a batch. A policy can then keep a batch for those who pass.</source>
        <translation>Todos reciben estas filas de referencia como un lote. Luego, una política puede limitar un lote a quienes superen la ronda.</translation>
    </message>
    <message>
        <source>&amp;Rows</source>
        <translation>F&amp;ilas</translation>
    </message>
    <message>
        <source>Right answers to &amp;pass</source>
        <translation>Aciertos para supe&amp;rarla</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Iniciar</translation>
    </message>
    <message>
        <source>starting a qualifying round</source>
        <translation>el inicio de una ronda de calificación</translation>
    </message>
    <message>
        <source>The qualifying round is batch %1.</source>
        <translation>La ronda de calificación es el lote %1.</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::PersonDialog</name>
    <message>
        <source>Your name</source>
        <translation>Su nombre</translation>
    </message>
    <message>
        <source>Type your name</source>
        <translation>Escriba su nombre</translation>
    </message>
    <message>
        <source>Who is working?</source>
        <translation>¿Quién trabaja?</translation>
    </message>
    <message>
        <source>Your answers are kept under your name. If it is not listed, type it.</source>
        <translation>Sus respuestas se guardan con su nombre. Si no está en la lista, escríbalo.</translation>
    </message>
    <message>
        <source>lead</source>
        <translation>responsable</translation>
    </message>
    <message>
        <source>new annotator</source>
        <translation>nuevo anotador</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::PhrasingView</name>
    <message>
        <source>no slot</source>
        <translation>sin slot</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::Picker</name>
    <message>
        <source>Find among: %1</source>
        <translation>Buscar entre: %1</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::PolicyDialog</name>
    <message>
        <source>% of the rows</source>
        <translation>% de las filas</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Umbral</translation>
    </message>
    <message>
        <source>Count each vote by its author&apos;s &amp;reliability</source>
        <translation>Ponderar cada voto por la &amp;fiabilidad de su autor</translation>
    </message>
    <message>
        <source>Ask for another vote only &amp;while it could matter</source>
        <translation>Pedir otro voto solo &amp;mientras pueda influir</translation>
    </message>
    <message>
        <source> for every 100 rows</source>
        <translation> por cada 100 filas</translation>
    </message>
    <message>
        <source>Only those who have passed a &amp;qualifying round</source>
        <translation>Solo quienes superaron una &amp;ronda de calificación</translation>
    </message>
    <message>
        <source>Policy of batch %1</source>
        <translation>Política del lote %1</translation>
    </message>
    <message>
        <source>the policy of batch %1</source>
        <translation>la política del lote %1</translation>
    </message>
    <message>
        <source>None: judge the labels that the rows have</source>
        <translation>Ninguna: juzgar las etiquetas actuales</translation>
    </message>
    <message>
        <source>&amp;Annotations of each row</source>
        <translation>&amp;Anotaciones por fila</translation>
    </message>
    <message>
        <source>A &amp;second one for</source>
        <translation>Una &amp;segunda para</translation>
    </message>
    <message>
        <source>Then &amp;judgments by others</source>
        <translation>Luego, &amp;juicios de otros</translation>
    </message>
    <message>
        <source>Accept a label a&amp;t</source>
        <translation>Aceptar &amp;etiqueta con</translation>
    </message>
    <message>
        <source>&amp;Hidden checks</source>
        <translation>Controles &amp;ocultos</translation>
    </message>
    <message>
        <source>Checks need gold rows, which you mark on the data page.</source>
        <translation>Los controles requieren filas de referencia, que se marcan en la página Datos.</translation>
    </message>
    <message>
        <source>&amp;Only for (anyone, if none)</source>
        <translation>Solo &amp;para (vacío: todos)</translation>
    </message>
    <message>
        <source>&amp;Copy from batch %1</source>
        <translation>&amp;Copiar del lote %1</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>One person answers each row, and their label is accepted at once.</source>
        <translation>Una sola persona responde cada fila, y su etiqueta se acepta de inmediato.</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::PreviewRows</name>
    <message>
        <source>The first rows</source>
        <translation>Las primeras filas</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Slots</source>
        <translation>Slots</translation>
    </message>
    <message>
        <source>Intent</source>
        <translation>Intención</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>Destino</translation>
    </message>
    <message>
        <source>Annotator</source>
        <translation>Anotador</translation>
    </message>
    <message>
        <source>Vote</source>
        <translation>Voto</translation>
    </message>
    <message>
        <source>Vote, no label</source>
        <translation>Voto, sin etiqueta</translation>
    </message>
    <message>
        <source>Pool, with guess</source>
        <translation>Reserva, con predicción</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>Reserva</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Entrenamiento</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Prueba</translation>
    </message>
    <message>
        <source>Test, out of scope</source>
        <translation>Prueba, fuera de alcance</translation>
    </message>
    <message>
        <source>Negative</source>
        <translation>Negativo</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::PreviewView</name>
    <message>
        <source>An example, not to copy</source>
        <translation>Un ejemplo (no lo copie)</translation>
    </message>
    <message>
        <source>Does this fit?</source>
        <translation>¿Corresponde?</translation>
    </message>
    <message>
        <source>Intent</source>
        <translation>Intención</translation>
    </message>
    <message>
        <source>Sequence</source>
        <translation>Secuencia</translation>
    </message>
    <message>
        <source>A phrasing to try</source>
        <translation>Una formulación para probar</translation>
    </message>
    <message>
        <source>Try it as a worker, with the values in {braces}</source>
        <translation>Pruebe como participante, con los valores entre {llaves}</translation>
    </message>
    <message>
        <source>The writing task</source>
        <translation>La tarea de redacción</translation>
    </message>
    <message>
        <source>The judging task</source>
        <translation>La tarea de juicio</translation>
    </message>
    <message>
        <source>Judges answer yes, no with a reason, or unsure. Here they see your phrasing once it passes, and until then the example.</source>
        <translation>Los jueces responden sí, no con un motivo, o no sé. Aquí ven su formulación cuando es válida y, hasta entonces, el ejemplo.</translation>
    </message>
    <message>
        <source>This passes every check.</source>
        <translation>Supera todas las comprobaciones.</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::ProgressView</name>
    <message>
        <source>Target</source>
        <translation>Objetivo</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::PurposeForm</name>
    <message>
        <source>&amp;Role</source>
        <translation>&amp;Uso</translation>
    </message>
    <message>
        <source>&amp;Annotator</source>
        <translation>&amp;Anotador</translation>
    </message>
    <message>
        <source>Unless the rows say</source>
        <translation>Si las filas no lo indican</translation>
    </message>
    <message>
        <source>&amp;Domain</source>
        <translation>&amp;Dominio</translation>
    </message>
    <message>
        <source>For rows that name none</source>
        <translation>Para filas sin dominio</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>Idio&amp;ma</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Cualquiera</translation>
    </message>
    <message>
        <source>Leaves out the rows in another language, and is given to those that name none.</source>
        <translation>Excluye las filas en otro idioma, y se asigna a las que no indican ninguno.</translation>
    </message>
    <message>
        <source>&amp;Split</source>
        <translation>Parti&amp;ción</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todas</translation>
    </message>
    <message>
        <source>Leaves out the rows that are marked as another part of their corpus.</source>
        <translation>Excluye las filas marcadas como otra parte de su corpus.</translation>
    </message>
    <message>
        <source>Later state &amp;of</source>
        <translation>Nueva &amp;versión de</translation>
    </message>
    <message>
        <source>For a bot that was imported before from another place.</source>
        <translation>Para un bot que ya se importó desde otra ubicación.</translation>
    </message>
    <message>
        <source>No known bot</source>
        <translation>Ningún bot conocido</translation>
    </message>
    <message>
        <source>These are people&apos;s answers, which count as votes.</source>
        <translation>Son respuestas de personas, que cuentan como votos.</translation>
    </message>
    <message>
        <source>The bot in this place</source>
        <translation>El bot de esta ubicación</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::QuestionsDialog</name>
    <message>
        <source>The job has no intent “%1”.</source>
        <translation>La campaña no tiene la intención «%1».</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Preguntas</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Añadir</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Quitar</translation>
    </message>
    <message>
        <source>Use the &amp;made ones</source>
        <translation>Usar las &amp;generadas</translation>
    </message>
    <message>
        <source>Questions with known answers</source>
        <translation>Preguntas con respuesta conocida</translation>
    </message>
    <message>
        <source>Its &amp;intent</source>
        <translation>Su &amp;intención</translation>
    </message>
    <message>
        <source>Tick those that a judge should accept. Double-click one, or press Enter, to edit it, and name each value: to {city: Leiden}.</source>
        <translation>Marque las que un juez debería aceptar. Para editar una, haga doble clic o pulse Enter, y nombre cada valor: a {city: Leiden}.</translation>
    </message>
    <message>
        <source>Drop your own questions, and use those that are made from the examples?</source>
        <translation>¿Descartar sus preguntas y usar las generadas a partir de los ejemplos?</translation>
    </message>
    <message>
        <source>Drop them</source>
        <translation>Descartarlas</translation>
    </message>
    <message>
        <source>editing the questions</source>
        <translation>la edición de las preguntas</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::ReadingForm</name>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Formato</translation>
    </message>
    <message>
        <source>E&amp;ncoding</source>
        <translation>Codificació&amp;n</translation>
    </message>
    <message>
        <source>UTF-8, or as marked</source>
        <translation>UTF-8, o la indicada</translation>
    </message>
    <message>
        <source>S&amp;heet</source>
        <translation>&amp;Hoja</translation>
    </message>
    <message>
        <source>Which column holds what</source>
        <translation>Qué contiene cada columna</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>The first with a header</source>
        <translation>La primera con encabezado</translation>
    </message>
    <message>
        <source>%1 column</source>
        <translation>Columna de %1</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message numerus="yes">
        <source>%Ln format(s)</source>
        <translation>
            <numerusform>%Ln formato</numerusform>
            <numerusform>%Ln formatos</numerusform>
        </translation>
    </message>
    <message>
        <source>Not recognised</source>
        <translation>No reconocido</translation>
    </message>
    <message>
        <source>Found: %1</source>
        <translation>Detectado: %1</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::ResultFlows</name>
    <message>
        <source>Build a test set</source>
        <translation>Crear un conjunto de prueba</translation>
    </message>
    <message>
        <source>This samples all traffic, labelled or not, with more of the rare domains and of what the model is unsure about. The batch is tagged blind, and its rows are weighted back, so the results estimate live traffic. A sampled text that you have labelled before is tagged again, and the measured model never sees it.</source>
        <translation>Toma una muestra de todo el tráfico, etiquetado o no, con más casos de los dominios poco frecuentes y de aquello en lo que el modelo duda. El lote se etiqueta a ciegas y sus filas se reponderan, de modo que los resultados estiman el tráfico real. Si un texto de la muestra ya estaba etiquetado, se etiqueta de nuevo, y el modelo medido nunca lo ve.</translation>
    </message>
    <message>
        <source>&amp;Utterances</source>
        <translation>&amp;Enunciados</translation>
    </message>
    <message>
        <source>Draw the sample</source>
        <translation>Tomar la muestra</translation>
    </message>
    <message>
        <source>An error rate near a tenth is then known to about ±%L1 points.</source>
        <translation>Así, una tasa de error cercana al 10&#xa0;% se conoce con un margen de unos ±%L1 puntos.</translation>
    </message>
    <message>
        <source>the test set</source>
        <translation>el conjunto de prueba</translation>
    </message>
    <message>
        <source>Tag it now</source>
        <translation>Etiquetar ahora</translation>
    </message>
    <message>
        <source>Another model</source>
        <translation>Otro modelo</translation>
    </message>
    <message>
        <source>The model’s name, which every figure of it will bear</source>
        <translation>El nombre del modelo, que aparecerá en todas sus cifras</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Replace the predictions of “%1”?</source>
        <translation>¿Reemplazar las predicciones de «%1»?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Predictions: a table of truth, predicted and confidence, rows, or Rasa’s intent_errors.json</source>
        <translation>Predicciones: una tabla con truth, predicted y confidence, filas, o el intent_errors.json de Rasa</translation>
    </message>
    <message>
        <source>Predictions (*.csv *.tsv *.jsonl *.json *.gz)</source>
        <translation>Predicciones (*.csv *.tsv *.jsonl *.json *.gz)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Remove the predictions of “%1” from the project?</source>
        <translation>¿Quitar del proyecto las predicciones de «%1»?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>Se escribió %1.</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Abrirlo</translation>
    </message>
    <message>
        <source>Write a report</source>
        <translation>Generar un informe</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>Página web (*.html)</translation>
    </message>
    <message>
        <source>-report</source>
        <translation>-informe</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::ResultView</name>
    <message>
        <source>Measuring</source>
        <translation>Midiendo</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Cancelado.</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>All intents</source>
        <translation>Todas las intenciones</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::ResultsImport</name>
    <message>
        <source>Import results</source>
        <translation>Importar resultados</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv)</source>
        <translation>Tablas (*.csv *.tsv)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>Importar %1</translation>
    </message>
    <message>
        <source>Bad rows</source>
        <translation>Filas erróneas</translation>
    </message>
    <message>
        <source>Import the other rows</source>
        <translation>Importar las demás</translation>
    </message>
    <message>
        <source>Show the refused</source>
        <translation>Ver las rechazadas</translation>
    </message>
    <message>
        <source>Refused answers</source>
        <translation>Respuestas rechazadas</translation>
    </message>
    <message>
        <source>These answers were not taken.</source>
        <translation>Estas respuestas no se admitieron.</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::ResultsPage</name>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Remove this model…</source>
        <translation>Quitar este modelo…</translation>
    </message>
    <message>
        <source>Measured on</source>
        <translation>Medido en</translation>
    </message>
    <message>
        <source>The best available rows</source>
        <translation>Las mejores filas que haya</translation>
    </message>
    <message>
        <source>A sample of the traffic</source>
        <translation>Una muestra del tráfico</translation>
    </message>
    <message>
        <source>All test rows</source>
        <translation>Todas las filas de prueba</translation>
    </message>
    <message>
        <source>The training rows, cross-validated</source>
        <translation>Entrenamiento (validación cruzada)</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <translation>&amp;Progreso</translation>
    </message>
    <message>
        <source>&amp;Selection</source>
        <translation>&amp;Selección</translation>
    </message>
    <message>
        <source>Err&amp;ors</source>
        <translation>Err&amp;ores</translation>
    </message>
    <message>
        <source>Thresho&amp;ld</source>
        <translation>&amp;Umbral</translation>
    </message>
    <message>
        <source>Learning &amp;curves</source>
        <translation>&amp;Curvas de aprendizaje</translation>
    </message>
    <message>
        <source>Si&amp;mulation</source>
        <translation>Si&amp;mulación</translation>
    </message>
    <message>
        <source>Views of the results</source>
        <translation>Vistas de los resultados</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Informe</translation>
    </message>
    <message>
        <source>Test set…</source>
        <translation>Prueba…</translation>
    </message>
    <message>
        <source>Samples all traffic, to tag blind and measure on.</source>
        <translation>Toma una muestra de todo el tráfico, para etiquetarla a ciegas y medir en ella.</translation>
    </message>
    <message>
        <source>Another model…</source>
        <translation>Otro modelo…</translation>
    </message>
    <message>
        <source>Imports the predictions of the model that you ship.</source>
        <translation>Importa las predicciones de su modelo de producción.</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>Informe…</translation>
    </message>
    <message>
        <source>Writes all of these results as one HTML file.</source>
        <translation>Escribe todos estos resultados en un archivo HTML.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Se guardó %1.</translation>
    </message>
    <message>
        <source>Gleaner’s own</source>
        <translation>El de Gleaner</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::ReviewPage</name>
    <message>
        <source>The answers are hidden, since you could still vote on this row</source>
        <translation>Las respuestas están ocultas porque usted aún podría votar esta fila</translation>
    </message>
    <message>
        <source>More votes are to come</source>
        <translation>Faltan más votos</translation>
    </message>
    <message>
        <source>No label has the share that it needs: %1</source>
        <translation>Ninguna etiqueta alcanza la proporción necesaria: %1</translation>
    </message>
    <message>
        <source>The intent is accepted, and the slots are disputed</source>
        <translation>La intención está aceptada, y los slots, en disputa</translation>
    </message>
    <message>
        <source>Nothing is left to decide</source>
        <translation>No queda nada por decidir</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>Señaladas</translation>
    </message>
    <message>
        <source>Rows to show</source>
        <translation>Filas que mostrar</translation>
    </message>
    <message>
        <source>Rows to review</source>
        <translation>Filas por revisar</translation>
    </message>
    <message>
        <source>Disputed or flagged</source>
        <translation>En disputa o señaladas</translation>
    </message>
    <message>
        <source>Disputed</source>
        <translation>En disputa</translation>
    </message>
    <message>
        <source>Pending more votes</source>
        <translation>A la espera de votos</translation>
    </message>
    <message>
        <source>Nothing to review</source>
        <translation>Nada que revisar</translation>
    </message>
    <message>
        <source>Rows come here when their votes end in dispute, or when somebody flags them.</source>
        <translation>Las filas llegan aquí cuando su votación acaba en disputa o alguien las señala.</translation>
    </message>
    <message>
        <source>A reply for their inboxes, sent with your decision  (%1)</source>
        <translation>Respuesta para sus buzones, enviada con su decisión  (%1)</translation>
    </message>
    <message>
        <source>Guidelines and history</source>
        <translation>Pautas e historial</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln fila</numerusform>
            <numerusform>%Ln filas</numerusform>
        </translation>
    </message>
    <message>
        <source>⚑ %1</source>
        <translation>⚑ %1</translation>
    </message>
    <message>
        <source>⚑ %1: %2</source>
        <translation>⚑ %1: %2</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>Metadatos</translation>
    </message>
    <message>
        <source>the decision on “%1”</source>
        <translation>la decisión sobre «%1»</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::RivalsView</name>
    <message>
        <source>Accepted</source>
        <translation>Aceptada</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>por %1</translation>
    </message>
    <message>
        <source>“%1” from %2</source>
        <translation>«%1» de %2</translation>
    </message>
    <message>
        <source>Take  (%1)</source>
        <translation>Elegir  (%1)</translation>
    </message>
    <message>
        <source>Nobody has labelled it</source>
        <translation>Nadie la ha etiquetado</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::RowCommands</name>
    <message numerus="yes">
        <source>Relabel %Ln row(s)</source>
        <translation>
            <numerusform>Reetiquetar %Ln fila</numerusform>
            <numerusform>Reetiquetar %Ln filas</numerusform>
        </translation>
    </message>
    <message>
        <source>relabelling rows</source>
        <translation>el reetiquetado de filas</translation>
    </message>
    <message numerus="yes">
        <source>Relabelled %Ln row(s).</source>
        <translation>
            <numerusform>%Ln fila reetiquetada.</numerusform>
            <numerusform>%Ln filas reetiquetadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>deleted, or with that intent already</source>
        <translation>eliminadas o ya con esa intención</translation>
    </message>
    <message>
        <source>moving rows</source>
        <translation>el traslado de filas</translation>
    </message>
    <message numerus="yes">
        <source>Moved %Ln row(s).</source>
        <translation>
            <numerusform>%Ln fila movida.</numerusform>
            <numerusform>%Ln filas movidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>already there, deleted or without a label</source>
        <translation>ya estaban allí, eliminadas o sin etiqueta</translation>
    </message>
    <message>
        <source>already there, or deleted</source>
        <translation>ya estaban allí o eliminadas</translation>
    </message>
    <message numerus="yes">
        <source>Send %Ln row(s) to a batch</source>
        <translation>
            <numerusform>Enviar %Ln fila a un lote</numerusform>
            <numerusform>Enviar %Ln filas a un lote</numerusform>
        </translation>
    </message>
    <message>
        <source>Make &amp;test rows of them</source>
        <translation>Convertirlas en filas de &amp;prueba</translation>
    </message>
    <message>
        <source>&amp;Blind: show no suggestions and no earlier labels</source>
        <translation>A &amp;ciegas: sin sugerencias ni etiquetas anteriores</translation>
    </message>
    <message>
        <source>A row keeps its label until it is answered.</source>
        <translation>Cada fila conserva su etiqueta hasta que se responde.</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>sending rows to a batch</source>
        <translation>el envío de filas a un lote</translation>
    </message>
    <message numerus="yes">
        <source>Sent %Ln row(s) to a new batch.</source>
        <translation>
            <numerusform>%Ln fila enviada a un lote nuevo.</numerusform>
            <numerusform>%Ln filas enviadas a un lote nuevo.</numerusform>
        </translation>
    </message>
    <message>
        <source>deleted, or waiting in a batch already</source>
        <translation>eliminadas o ya en espera en un lote</translation>
    </message>
    <message>
        <source>marking gold</source>
        <translation>el marcado como referencia</translation>
    </message>
    <message numerus="yes">
        <source>Marked %Ln row(s) as gold.</source>
        <translation>
            <numerusform>%Ln fila marcada como referencia.</numerusform>
            <numerusform>%Ln filas marcadas como referencia.</numerusform>
        </translation>
    </message>
    <message>
        <source>gold already, or without a label</source>
        <translation>ya de referencia o sin etiqueta</translation>
    </message>
    <message>
        <source>unmarking gold</source>
        <translation>el desmarcado como referencia</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) are no longer gold.</source>
        <translation>
            <numerusform>%Ln fila ya no es de referencia.</numerusform>
            <numerusform>%Ln filas ya no son de referencia.</numerusform>
        </translation>
    </message>
    <message>
        <source>not gold</source>
        <translation>no eran de referencia</translation>
    </message>
    <message numerus="yes">
        <source>Flag %Ln row(s)</source>
        <translation>
            <numerusform>Señalar %Ln fila</numerusform>
            <numerusform>Señalar %Ln filas</numerusform>
        </translation>
    </message>
    <message>
        <source>What should the lead know?</source>
        <translation>¿Qué debe saber el responsable?</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Señalar</translation>
    </message>
    <message>
        <source>flagging rows</source>
        <translation>el señalamiento de filas</translation>
    </message>
    <message numerus="yes">
        <source>Flagged %Ln row(s).</source>
        <translation>
            <numerusform>%Ln fila señalada.</numerusform>
            <numerusform>%Ln filas señaladas.</numerusform>
        </translation>
    </message>
    <message>
        <source>flagged so already</source>
        <translation>ya tenían ese aviso</translation>
    </message>
    <message>
        <source>taking flags down</source>
        <translation>el retiro de avisos</translation>
    </message>
    <message numerus="yes">
        <source>Took %Ln flag(s) down.</source>
        <translation>
            <numerusform>%Ln aviso retirado.</numerusform>
            <numerusform>%Ln avisos retirados.</numerusform>
        </translation>
    </message>
    <message>
        <source>not flagged</source>
        <translation>sin aviso</translation>
    </message>
    <message>
        <source>deleting rows</source>
        <translation>la eliminación de filas</translation>
    </message>
    <message numerus="yes">
        <source>Deleted %Ln row(s).</source>
        <translation>
            <numerusform>%Ln fila eliminada.</numerusform>
            <numerusform>%Ln filas eliminadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>deleted already</source>
        <translation>ya eliminadas</translation>
    </message>
    <message>
        <source>restoring rows</source>
        <translation>la restauración de filas</translation>
    </message>
    <message numerus="yes">
        <source>Restored %Ln row(s).</source>
        <translation>
            <numerusform>%Ln fila restaurada.</numerusform>
            <numerusform>%Ln filas restauradas.</numerusform>
        </translation>
    </message>
    <message>
        <source>not deleted</source>
        <translation>no eliminadas</translation>
    </message>
    <message numerus="yes">
        <source>Purge %Ln row(s)?</source>
        <translation>
            <numerusform>¿Purgar %Ln fila?</numerusform>
            <numerusform>¿Purgar %Ln filas?</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>…</source>
        <translation>…</translation>
    </message>
    <message>
        <source>Each text is erased from this project and its cache, with its metadata, labels and flags, and so is every copy that differs only in case or spacing. Later imports will leave it out. Other wordings, and any exports, are not touched.

This cannot be undone, and neither can anything before it.</source>
        <translation>Cada texto se borra de este proyecto y de su caché, con sus metadatos, etiquetas y avisos, igual que toda copia que solo difiera en mayúsculas o espacios. Las importaciones posteriores lo excluirán. Las otras redacciones y las exportaciones no se tocan.

Esto no se puede deshacer, ni tampoco nada de lo anterior.</translation>
    </message>
    <message>
        <source>Purge for good</source>
        <translation>Purgar para siempre</translation>
    </message>
    <message numerus="yes">
        <source>Left %Ln alone: %1.</source>
        <translation>
            <numerusform>%Ln quedó sin cambios: %1.</numerusform>
            <numerusform>%Ln quedaron sin cambios: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tag it now</source>
        <translation>Etiquetar ahora</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::RowDialog</name>
    <message>
        <source>the edit of a row</source>
        <translation>la edición de una fila</translation>
    </message>
    <message>
        <source>Edit a row</source>
        <translation>Editar una fila</translation>
    </message>
    <message>
        <source>Cancel  (Esc)</source>
        <translation>Cancelar  (Esc)</translation>
    </message>
    <message>
        <source>Save  (Enter)</source>
        <translation>Guardar  (Enter)</translation>
    </message>
    <message>
        <source>Leave this row without saving your changes?</source>
        <translation>¿Salir de esta fila sin guardar los cambios?</translation>
    </message>
    <message>
        <source>Drop the changes</source>
        <translation>Descartar cambios</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::RowsModel</name>
    <message>
        <source>Pool</source>
        <translation>Reserva</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>En espera</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Entrenamiento</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Prueba</translation>
    </message>
    <message>
        <source>Pending</source>
        <translation>Pendiente</translation>
    </message>
    <message>
        <source>Disputed</source>
        <translation>En disputa</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Eliminada</translation>
    </message>
    <message>
        <source>Negative</source>
        <translation>Negativo</translation>
    </message>
    <message>
        <source>%1, gold</source>
        <translation>%1, referencia</translation>
    </message>
    <message>
        <source>%1, disputed</source>
        <translation>%1, en disputa</translation>
    </message>
    <message>
        <source>%1, skipped</source>
        <translation>%1, omitida</translation>
    </message>
    <message>
        <source>%1, waiting</source>
        <translation>%1, en espera</translation>
    </message>
    <message>
        <source>⚑ %1</source>
        <translation>⚑ %1</translation>
    </message>
    <message>
        <source>Utterance</source>
        <translation>Enunciado</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>Lote</translation>
    </message>
    <message>
        <source>Answered by</source>
        <translation>Respondió</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Aviso</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::RowsView</name>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::RunView</name>
    <message>
        <source>Or on any platform, through files</source>
        <translation>O en cualquier plataforma, con archivos</translation>
    </message>
    <message>
        <source>A table of the sequences that lack phrasings.</source>
        <translation>Una tabla de las secuencias a las que faltan formulaciones.</translation>
    </message>
    <message>
        <source>Phrasings or judgments. They pass the same validators.</source>
        <translation>Formulaciones o juicios. Pasan por los mismos validadores.</translation>
    </message>
    <message>
        <source>A table of the phrasings that lack votes.</source>
        <translation>Una tabla de las formulaciones a las que faltan votos.</translation>
    </message>
    <message>
        <source>Who did how much, here or through files.</source>
        <translation>Cuánto hizo cada uno, aquí o con archivos.</translation>
    </message>
    <message>
        <source>Starting adds its names to the schema. A small pilot shows whether workers understand it.</source>
        <translation>Al iniciarla, sus nombres se añaden al esquema. Un piloto pequeño muestra si los participantes la entienden.</translation>
    </message>
    <message numerus="yes">
        <source>It stops asking at %Ln phrasing(s). Then resume it in full, or pause it to revise it.</source>
        <translation>
            <numerusform>Deja de pedir al llegar a %Ln formulación. Luego reanúdela completa, o páusela para ajustarla.</numerusform>
            <numerusform>Deja de pedir al llegar a %Ln formulaciones. Luego reanúdela completa, o páusela para ajustarla.</numerusform>
        </translation>
    </message>
    <message>
        <source>Accepted phrasings join the training data at once.</source>
        <translation>Las formulaciones aceptadas pasan de inmediato a los datos de entrenamiento.</translation>
    </message>
    <message>
        <source>Workers get no new tasks. You can revise the job, and then resume it.</source>
        <translation>Los participantes no reciben tareas nuevas. Puede ajustar la campaña y luego reanudarla.</translation>
    </message>
    <message>
        <source>Workers are told not to come back.</source>
        <translation>Se indica a los participantes que no vuelvan.</translation>
    </message>
    <message>
        <source>Listen on</source>
        <translation>Escuchar en</translation>
    </message>
    <message>
        <source>Public address</source>
        <translation>Dirección pública</translation>
    </message>
    <message>
        <source>Only this machine reaches 127.0.0.1. On another of its addresses, the traffic is not encrypted.</source>
        <translation>Solo este equipo llega a 127.0.0.1. En sus otras direcciones, el tráfico no va cifrado.</translation>
    </message>
    <message>
        <source>Any free</source>
        <translation>Uno libre</translation>
    </message>
    <message>
        <source>Optional: that of your TLS proxy, for the links</source>
        <translation>Opcional: la de su proxy TLS, para los enlaces</translation>
    </message>
    <message>
        <source>In the workers’ browsers</source>
        <translation>En el navegador de los participantes</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Puerto</translation>
    </message>
    <message>
        <source>The job’s link</source>
        <translation>Enlace de campaña</translation>
    </message>
    <message>
        <source>For Prolific</source>
        <translation>Para Prolific</translation>
    </message>
    <message>
        <source>For Mechanical Turk</source>
        <translation>Para Mechanical Turk</translation>
    </message>
    <message>
        <source>Prolific fills in the worker’s id. On Mechanical Turk your task’s page appends it; a worker whose link has none is asked to type it.</source>
        <translation>Prolific completa el ID del participante. En Mechanical Turk lo añade la página de su tarea; si el enlace no lo lleva, se le pide al participante que lo escriba.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>The link is copied.</source>
        <translation>Enlace copiado.</translation>
    </message>
    <message>
        <source>It cannot start yet. %1</source>
        <translation>Aún no puede iniciarse. %1</translation>
    </message>
    <message>
        <source>The server listens on %1, for all running jobs, while the project is open here.</source>
        <translation>El servidor escucha en %1, para todas las campañas en curso, mientras el proyecto esté abierto aquí.</translation>
    </message>
    <message>
        <source>This window’s server is stopped. The links work once it runs.</source>
        <translation>El servidor de esta ventana está detenido. Los enlaces funcionarán cuando se inicie.</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::SampleView</name>
    <message>
        <source>Does this fit?</source>
        <translation>¿Corresponde?</translation>
    </message>
    <message>
        <source>The phrasing to check</source>
        <translation>La formulación por revisar</translation>
    </message>
    <message>
        <source>Done  (Esc)</source>
        <translation>Listo  (Esc)</translation>
    </message>
    <message>
        <source>No judged phrasing is waiting to be checked.</source>
        <translation>No hay formulaciones juzgadas pendientes de revisar.</translation>
    </message>
    <message>
        <source>checking a phrasing</source>
        <translation>la revisión de una formulación</translation>
    </message>
    <message>
        <source>Phrasing %L1 of %L2. Your answer measures the judges’ accuracy, and overrules them.</source>
        <translation>Formulación %L1 de %L2. Su respuesta mide la exactitud de los jueces y prevalece sobre ellos.</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::SchemaEditDialog</name>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Fusionar</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Rename “%1” to</source>
        <translation>Renombrar «%1» como</translation>
    </message>
    <message>
        <source>Merge “%1” into</source>
        <translation>Fusionar «%1» en</translation>
    </message>
    <message>
        <source>Move “%1” to</source>
        <translation>Mover «%1» a</translation>
    </message>
    <message>
        <source>Delete “%1”</source>
        <translation>Eliminar «%1»</translation>
    </message>
    <message>
        <source>The new name</source>
        <translation>El nombre nuevo</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Nombres</translation>
    </message>
    <message>
        <source>Type a few letters</source>
        <translation>Escriba unas letras</translation>
    </message>
    <message numerus="yes">
        <source>This touches %Ln training row(s)</source>
        <translation>
            <numerusform>Esto afecta a %Ln fila de entrenamiento</numerusform>
            <numerusform>Esto afecta a %Ln filas de entrenamiento</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %Ln test row(s).</source>
        <translation>
            <numerusform>y a %Ln fila de prueba.</numerusform>
            <numerusform>y a %Ln filas de prueba.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It deletes %Ln intent(s).</source>
        <translation>
            <numerusform>Elimina %Ln intención.</numerusform>
            <numerusform>Elimina %Ln intenciones.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It moves %Ln intent(s), and merges any with the same name.</source>
        <translation>
            <numerusform>Mueve %Ln intención y fusiona las de igual nombre.</numerusform>
            <numerusform>Mueve %Ln intenciones y fusiona las de igual nombre.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It removes %Ln span(s).</source>
        <translation>
            <numerusform>Quita %Ln fragmento.</numerusform>
            <numerusform>Quita %Ln fragmentos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It changes %Ln span(s).</source>
        <translation>
            <numerusform>Cambia %Ln fragmento.</numerusform>
            <numerusform>Cambia %Ln fragmentos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It returns %Ln row(s) to the pool, without a label.</source>
        <translation>
            <numerusform>Devuelve %Ln fila a la reserva, sin etiqueta.</numerusform>
            <numerusform>Devuelve %Ln filas a la reserva, sin etiqueta.</numerusform>
        </translation>
    </message>
    <message>
        <source>You can undo it.</source>
        <translation>Puede deshacerlo.</translation>
    </message>
    <message>
        <source>renaming “%1”</source>
        <translation>el cambio de nombre de «%1»</translation>
    </message>
    <message>
        <source>merging “%1”</source>
        <translation>la fusión de «%1»</translation>
    </message>
    <message>
        <source>moving “%1”</source>
        <translation>el traslado de «%1»</translation>
    </message>
    <message>
        <source>deleting “%1”</source>
        <translation>la eliminación de «%1»</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::SchemaPage</name>
    <message>
        <source>Find a name</source>
        <translation>Buscar un nombre</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Add a domain</source>
        <translation>Añadir un dominio</translation>
    </message>
    <message>
        <source>Add an intent</source>
        <translation>Añadir una intención</translation>
    </message>
    <message>
        <source>Add a slot</source>
        <translation>Añadir un slot</translation>
    </message>
    <message>
        <source>Its name</source>
        <translation>Su nombre</translation>
    </message>
    <message>
        <source>Its name, in the domain “%1”</source>
        <translation>Su nombre, en el dominio «%1»</translation>
    </message>
    <message>
        <source>adding “%1”</source>
        <translation>la adición de «%1»</translation>
    </message>
    <message>
        <source>splitting “%1”</source>
        <translation>la división de «%1»</translation>
    </message>
    <message numerus="yes">
        <source>Batch %1 has %Ln row(s).</source>
        <translation>
            <numerusform>El lote %1 tiene %Ln fila.</numerusform>
            <numerusform>El lote %1 tiene %Ln filas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tag it now</source>
        <translation>Etiquetar ahora</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Dividir</translation>
    </message>
    <message numerus="yes">
        <source>This sends %Ln row(s) of “%1” back to the desk as a batch, where a digit gives each its new intent and keeps its spans. Name the new intents, between commas.</source>
        <translation>
            <numerusform>Esto devuelve %Ln fila de «%1» a la mesa como un lote, donde un dígito da a cada fila su nueva intención y conserva sus fragmentos. Escriba las intenciones nuevas, separadas por comas.</numerusform>
            <numerusform>Esto devuelve %Ln filas de «%1» a la mesa como un lote, donde un dígito da a cada fila su nueva intención y conserva sus fragmentos. Escriba las intenciones nuevas, separadas por comas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gleaner::ui::SelectionPanel</name>
    <message>
        <source>F&amp;or test rows</source>
        <translation>P&amp;ara filas de prueba</translation>
    </message>
    <message>
        <source>Select the next batch &amp;ahead</source>
        <translation>Adelantar el si&amp;guiente lote</translation>
    </message>
    <message>
        <source>&amp;Measure on test rows</source>
        <translation>&amp;Medir en prueba</translation>
    </message>
    <message>
        <source>&amp;Select a batch</source>
        <translation>&amp;Seleccionar un lote</translation>
    </message>
    <message>
        <source>&amp;New target…</source>
        <translation>Nuevo ob&amp;jetivo…</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Objetivos</translation>
    </message>
    <message>
        <source>Find new &amp;intents…</source>
        <translation>Buscar &amp;intenciones…</translation>
    </message>
    <message>
        <source>Shows the clusters of the pool that fit no known intent.</source>
        <translation>Muestra los grupos de la reserva que no encajan en ninguna intención conocida.</translation>
    </message>
    <message>
        <source>Only while a target lacks labels: movie, film, showtimes</source>
        <translation>Solo si un objetivo no tiene etiquetas: cine, película</translation>
    </message>
    <message>
        <source>&amp;Keywords</source>
        <translation>Pala&amp;bras clave</translation>
    </message>
    <message>
        <source>Pi&amp;ck from</source>
        <translation>E&amp;legir de</translation>
    </message>
    <message>
        <source>St&amp;rategy</source>
        <translation>Est&amp;rategia</translation>
    </message>
    <message>
        <source>for each ticked domain</source>
        <translation>por dominio marcado</translation>
    </message>
    <message>
        <source>Si&amp;ze</source>
        <translation>Tamañ&amp;o</translation>
    </message>
    <message>
        <source>Its labels become test rows, and it is tagged blind. A random strategy gives the fairest test.</source>
        <translation>Sus etiquetas pasan a ser filas de prueba, y se etiqueta a ciegas. Una estrategia aleatoria da la prueba más imparcial.</translation>
    </message>
    <message>
        <source>When a batch is nearly done, the desk selects another like it, so that nobody waits.</source>
        <translation>Cuando un lote está por terminar, la mesa selecciona otro igual, para que nadie espere.</translation>
    </message>
    <message>
        <source>Tick at least one domain or intent.</source>
        <translation>Marque al menos un dominio o una intención.</translation>
    </message>
    <message>
        <source>Keywords describe one domain. Tick only that one, or clear them.</source>
        <translation>Las palabras clave describen un solo dominio. Marque solo ese, o bórrelas.</translation>
    </message>
    <message>
        <source>New target</source>
        <translation>Nuevo objetivo</translation>
    </message>
    <message>
        <source>Optional: one new intent inside the domain</source>
        <translation>Opcional: una intención nueva dentro del dominio</translation>
    </message>
    <message>
        <source>Words that its utterances contain, between commas</source>
        <translation>Palabras que contienen sus enunciados, entre comas</translation>
    </message>
    <message>
        <source>&amp;Domain</source>
        <translation>&amp;Dominio</translation>
    </message>
    <message>
        <source>&amp;Intent</source>
        <translation>&amp;Intención</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>There are no domains yet. Import labelled rows, add a target, or select now for a varied first batch.</source>
        <translation>Aún no hay dominios. Importe filas etiquetadas, añada un objetivo o seleccione ya un primer lote variado.</translation>
    </message>
    <message>
        <source>Tick the domains or intents that need more labels.</source>
        <translation>Marque los dominios o intenciones que necesitan más etiquetas.</translation>
    </message>
    <message>
        <source>Trains the model on all labels, and shows each domain&apos;s error rate.</source>
        <translation>Entrena el modelo con todas las etiquetas y muestra la tasa de error de cada dominio.</translation>
    </message>
    <message>
        <source>Import test rows first.</source>
        <translation>Importe primero filas de prueba.</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::SelectionView</name>
    <message>
        <source>In detail</source>
        <translation>En detalle</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::SendFlow</name>
    <message>
        <source>It opens on their desk, with the schema and its guidelines. Import it when it comes back.</source>
        <translation>Se abre en la mesa de esa persona, con el esquema y sus pautas. Impórtelo cuando lo devuelva.</translation>
    </message>
    <message>
        <source>They fill in an answer for each row. Import the file when it comes back.</source>
        <translation>La persona escribe una respuesta en cada fila. Importe el archivo cuando lo devuelva.</translation>
    </message>
    <message>
        <source>Load it into a project of that tool, with the same names for intents and slots. Then import the tool&apos;s export.</source>
        <translation>Cárguelo en un proyecto de esa herramienta, con los mismos nombres de intenciones y slots. Luego importe lo que ella exporte.</translation>
    </message>
    <message>
        <source>Send batch %1 as a file</source>
        <translation>Enviar el lote %1 como archivo</translation>
    </message>
    <message>
        <source>A known or a new name</source>
        <translation>Un nombre conocido o nuevo</translation>
    </message>
    <message>
        <source>Include the rows&apos; &amp;metadata</source>
        <translation>Incluir los &amp;metadatos de las filas</translation>
    </message>
    <message>
        <source>The file holds the rows that are open to this person.</source>
        <translation>El archivo contiene las filas disponibles para esta persona.</translation>
    </message>
    <message>
        <source>&amp;For</source>
        <translation>&amp;Para</translation>
    </message>
    <message>
        <source>To open in Gleaner</source>
        <translation>Para abrir en Gleaner</translation>
    </message>
    <message>
        <source>&amp;As</source>
        <translation>&amp;Como</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Elegir archivo…</translation>
    </message>
    <message>
        <source>To open in Gleaner (*.gleaner)</source>
        <translation>Para abrir en Gleaner (*.gleaner)</translation>
    </message>
    <message>
        <source>Send a batch</source>
        <translation>Enviar un lote</translation>
    </message>
    <message>
        <source>batch-%1-for-%2</source>
        <translation>lote-%1-para-%2</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln row(s) for %1 to %2.</source>
        <translation>
            <numerusform>Se escribió %Ln fila para %1 en %2.</numerusform>
            <numerusform>Se escribieron %Ln filas para %1 en %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Label Studio also needs a labelling config with your intents and slots.</source>
        <translation>Label Studio también necesita una configuración de etiquetado con sus intenciones y slots.</translation>
    </message>
    <message>
        <source>Copy the config</source>
        <translation>Copiar configuración</translation>
    </message>
    <message>
        <source>Copied. In Label Studio, paste it under Settings → Labeling Interface → Code.</source>
        <translation>Copiada. En Label Studio, péguela en Settings → Labeling Interface → Code.</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::SequenceTable</name>
    <message>
        <source>Sequence, and its example (double-click to edit)</source>
        <translation>Secuencia y su ejemplo (doble clic para editar)</translation>
    </message>
    <message>
        <source>Training rows</source>
        <translation>Filas de entren.</translation>
    </message>
    <message>
        <source>switching a sequence</source>
        <translation>el cambio de estado de una secuencia</translation>
    </message>
    <message>
        <source>editing an example</source>
        <translation>la edición de un ejemplo</translation>
    </message>
    <message>
        <source>no gap: %1</source>
        <translation>cubierta: %1</translation>
    </message>
    <message>
        <source>Does not fit: %1</source>
        <translation>No corresponde: %1</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Ejemplo</translation>
    </message>
    <message>
        <source>Empty for a made example</source>
        <translation>Vacío para generar un ejemplo</translation>
    </message>
    <message>
        <source>Sequences</source>
        <translation>Secuencias</translation>
    </message>
    <message>
        <source>No parameter</source>
        <translation>Sin parámetros</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::ServerDialog</name>
    <message>
        <source>postgresql://LOGIN@HOST/DATABASE</source>
        <translation>postgresql://USUARIO@HOST/BASE</translation>
    </message>
    <message>
        <source>It is not stored. Leave it empty if ~/.pgpass has it.</source>
        <translation>No se guarda. Déjela vacía si está en ~/.pgpass.</translation>
    </message>
    <message>
        <source>&amp;Address</source>
        <translation>&amp;Dirección</translation>
    </message>
    <message>
        <source>&amp;Password</source>
        <translation>&amp;Contraseña</translation>
    </message>
    <message>
        <source>Connecting</source>
        <translation>Conectando</translation>
    </message>
    <message>
        <source>Open a project on a server</source>
        <translation>Abrir un proyecto en un servidor</translation>
    </message>
    <message>
        <source>Your lead has the address. You work under the login that is in it.</source>
        <translation>Su responsable tiene la dirección. Usted trabaja con el usuario que figura en ella.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::Serving</name>
    <message>
        <source>The server: %1</source>
        <translation>El servidor: %1</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::Session</name>
    <message>
        <source>No next batch was selected. %1</source>
        <translation>No se seleccionó el siguiente lote. %1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Nothing was saved, because an edit is still running. Try again when it has finished.</source>
        <translation>No se guardó nada porque aún hay una edición en curso. Reinténtelo cuando termine.</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>Se deshizo %1</translation>
    </message>
    <message>
        <source>Redone: %1</source>
        <translation>Se rehízo %1</translation>
    </message>
    <message>
        <source>Cannot undo %1. %2</source>
        <translation>No se puede deshacer %1. %2</translation>
    </message>
    <message>
        <source>Cannot redo %1. %2</source>
        <translation>No se puede rehacer %1. %2</translation>
    </message>
    <message>
        <source>Pass over this step</source>
        <translation>Saltar este paso</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::ShortcutSheet</name>
    <message>
        <source>Keys of the chosen command</source>
        <translation>Teclas del comando elegido</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Comando</translation>
    </message>
    <message>
        <source>Commands and their keys</source>
        <translation>Comandos y sus teclas</translation>
    </message>
    <message>
        <source>Restore the &amp;defaults</source>
        <translation>&amp;Restablecer</translation>
    </message>
    <message>
        <source>Tagging</source>
        <translation>Etiquetado</translation>
    </message>
    <message>
        <source>Accept and go on, or apply the highlighted label</source>
        <translation>Aceptar y seguir, o aplicar la etiqueta resaltada</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Take another reading</source>
        <translation>Tomar otra lectura</translation>
    </message>
    <message>
        <source>1 to 9</source>
        <translation>1 a 9</translation>
    </message>
    <message>
        <source>Find an intent, or a slot for the selected words</source>
        <translation>Buscar una intención, o un slot para las palabras seleccionadas</translation>
    </message>
    <message>
        <source>Letters, ↑, ↓</source>
        <translation>Letras, ↑, ↓</translation>
    </message>
    <message>
        <source>Clear what is typed, and then the selection</source>
        <translation>Borrar lo escrito y luego la selección</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Labels, as set in the schema</source>
        <translation>Etiquetas, según el esquema</translation>
    </message>
    <message>
        <source>To rebind a command, choose it, press Enter, and press the new keys.</source>
        <translation>Para reasignar un comando, elíjalo, pulse Enter y luego las teclas nuevas.</translation>
    </message>
    <message>
        <source>%1 is taken by “%2”.</source>
        <translation>%1 ya se usa para «%2».</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::SimulationView</name>
    <message>
        <source>Corpus</source>
        <translation>Corpus</translation>
    </message>
    <message>
        <source>The three largest</source>
        <translation>Los tres mayores</translation>
    </message>
    <message>
        <source>Random picks, and the default</source>
        <translation>Al azar y la predeterminada</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Also in one round</source>
        <translation>También en una ronda</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>E&amp;jecutar</translation>
    </message>
    <message>
        <source>This project’s labels</source>
        <translation>Etiquetas del proyecto</translation>
    </message>
    <message>
        <source>A file of labelled rows…</source>
        <translation>Archivo de filas etiquetadas…</translation>
    </message>
    <message>
        <source>Which strategy needs the fewest labels?</source>
        <translation>¿Qué estrategia necesita menos etiquetas?</translation>
    </message>
    <message>
        <source>A simulation hides the labels of a corpus, and reveals them as a strategy picks. Each target in turn starts with only a few. Choose what to compare, and press Run.</source>
        <translation>Una simulación oculta las etiquetas de un corpus y las revela a medida que una estrategia elige. Cada objetivo, por turno, empieza con solo unas pocas. Elija qué comparar y pulse Ejecutar.</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Objetivos</translation>
    </message>
    <message>
        <source>Strategies</source>
        <translation>Estrategias</translation>
    </message>
    <message>
        <source>First labels</source>
        <translation>Etiq. iniciales</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>Tamaño de lote</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Semillas</translation>
    </message>
    <message>
        <source>Added noise</source>
        <translation>Ruido añadido</translation>
    </message>
    <message>
        <source>A labelled corpus</source>
        <translation>Un corpus etiquetado</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Corpus: %1.</source>
        <translation>Corpus: %1.</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::SnapshotsDialog</name>
    <message>
        <source>Snapshots</source>
        <translation>Instantáneas</translation>
    </message>
    <message>
        <source>Intents that differ</source>
        <translation>Intenciones que difieren</translation>
    </message>
    <message>
        <source>Rows that differ</source>
        <translation>Filas que difieren</translation>
    </message>
    <message>
        <source>Snapshots of the training data</source>
        <translation>Instantáneas de los datos de entrenamiento</translation>
    </message>
    <message>
        <source>&amp;New snapshot…</source>
        <translation>&amp;Nueva instantánea…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>E&amp;xportar…</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Eliminar…</translation>
    </message>
    <message>
        <source>&amp;Compare with</source>
        <translation>&amp;Comparar con</translation>
    </message>
    <message>
        <source>A snapshot keeps the training data as it is, say for a release. It exports the same ever after.</source>
        <translation>Una instantánea guarda los datos de entrenamiento tal como están, por ejemplo para una versión. Siempre exporta lo mismo.</translation>
    </message>
    <message>
        <source>The training data now</source>
        <translation>Los datos de entrenamiento actuales</translation>
    </message>
    <message>
        <source>New snapshot</source>
        <translation>Nueva instantánea</translation>
    </message>
    <message>
        <source>A name for the training data as it is now</source>
        <translation>Un nombre para los datos de entrenamiento actuales</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Guardando</translation>
    </message>
    <message>
        <source>Delete the snapshot “%1”? This cannot be undone.</source>
        <translation>¿Eliminar la instantánea «%1»? No se puede deshacer.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Deleting</source>
        <translation>Eliminando</translation>
    </message>
    <message>
        <source>There is no snapshot yet.</source>
        <translation>Aún no hay instantáneas.</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Comparando…</translation>
    </message>
    <message>
        <source>Utterance</source>
        <translation>Enunciado</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Después</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::TargetTree</name>
    <message>
        <source>Domain or intent</source>
        <translation>Dominio o intención</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Entren.</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Prueba</translation>
    </message>
    <message>
        <source>Error rate</source>
        <translation>Error</translation>
    </message>
    <message>
        <source>The slot error rate on the test rows. Lower is better.</source>
        <translation>La tasa de error de slots en las filas de prueba. Cuanto menor, mejor.</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Objetivos</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::TeamPage</name>
    <message>
        <source>Views of the team</source>
        <translation>Vistas del equipo</translation>
    </message>
    <message>
        <source>&amp;People</source>
        <translation>&amp;Personas</translation>
    </message>
    <message>
        <source>A&amp;greement</source>
        <translation>Acuerd&amp;o</translation>
    </message>
    <message>
        <source>Thresh&amp;old</source>
        <translation>Um&amp;bral</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>Lote</translation>
    </message>
    <message>
        <source>All batches</source>
        <translation>Todos los lotes</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>Contando</translation>
    </message>
    <message>
        <source>Batch %1</source>
        <translation>Lote %1</translation>
    </message>
    <message>
        <source>Imported outside a batch</source>
        <translation>Importado fuera de un lote</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::ThresholdExplorer</name>
    <message>
        <source>Threshold</source>
        <translation>Umbral</translation>
    </message>
    <message>
        <source>&amp;Weighted by reliability</source>
        <translation>Ponderado por fiabilidad</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>Ap&amp;licar</translation>
    </message>
    <message>
        <source>Rows by threshold</source>
        <translation>Filas por umbral</translation>
    </message>
    <message>
        <source>Accuracy by threshold</source>
        <translation>Exactitud por umbral</translation>
    </message>
    <message>
        <source>Accept a label at</source>
        <translation>Aceptar etiqueta con</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Aceptadas</translation>
    </message>
    <message>
        <source>Intent only: slots to review</source>
        <translation>Solo intención: revisar slots</translation>
    </message>
    <message>
        <source>Rejected: to review</source>
        <translation>Rechazadas: revisar</translation>
    </message>
    <message>
        <source>Pending more votes</source>
        <translation>A la espera de votos</translation>
    </message>
    <message>
        <source>Now: %1</source>
        <translation>Ahora: %1</translation>
    </message>
    <message>
        <source>Now: differs by batch</source>
        <translation>Ahora: varía según el lote</translation>
    </message>
    <message>
        <source>To see how many accepted labels are right, mix hidden checks into a batch, or mark rows with votes as gold once you have verified them.</source>
        <translation>Para ver cuántas etiquetas aceptadas son correctas, mezcle controles ocultos en un lote, o marque como referencia filas con votos tras verificarlas.</translation>
    </message>
    <message>
        <source>On rows with known answers, %1 of %L2 proposed labels are right, and %3 of the %L4 that are accepted.</source>
        <translation>En las filas con respuesta conocida son correctas %1 de %L2 etiquetas propuestas, y %3 de las %L4 aceptadas.</translation>
    </message>
    <message>
        <source>the change of the threshold</source>
        <translation>el cambio de umbral</translation>
    </message>
    <message>
        <source>A label now needs %1.</source>
        <translation>Ahora una etiqueta necesita %1.</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::ThresholdField</name>
    <message>
        <source>A share of the votes, such as 2 of 3, 3/4 or 0.67</source>
        <translation>Una proporción de los votos, como 2 de 3, 3/4 o 0.67</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::ThresholdView</name>
    <message>
        <source>Bars for</source>
        <translation>Barras de</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::TickList</name>
    <message>
        <source>%1
Double-click or press F2 to edit it.</source>
        <translation>%1
Haga doble clic o pulse F2 para editar.</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtrar</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::ValueListsDialog</name>
    <message>
        <source>Lists of values</source>
        <translation>Listas de valores</translation>
    </message>
    <message>
        <source>The project has no lists of values.</source>
        <translation>El proyecto no tiene listas de valores.</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Quitar</translation>
    </message>
    <message>
        <source>Slot of the new values</source>
        <translation>Slot de los valores nuevos</translation>
    </message>
    <message>
        <source>Values, as the file says</source>
        <translation>Valores, según el archivo</translation>
    </message>
    <message>
        <source>Values of %1</source>
        <translation>Valores de %1</translation>
    </message>
    <message>
        <source>&amp;Add a file…</source>
        <translation>&amp;Añadir archivo…</translation>
    </message>
    <message>
        <source>The model uses lists such as your cities or products to find slots, and exports to a bot carry them. A file can be plain lines, a table, a GeoNames dump or labelled rows.</source>
        <translation>El modelo usa listas, como sus ciudades o productos, para encontrar slots, y las exportaciones a un bot las incluyen. Un archivo puede tener líneas simples, una tabla, un volcado de GeoNames o filas etiquetadas.</translation>
    </message>
    <message>
        <source>Editing</source>
        <translation>Editando</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>adding the values of %1</source>
        <translation>la adición de los valores de %1</translation>
    </message>
    <message>
        <source>removing the lists of %1</source>
        <translation>la eliminación de las listas de %1</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::Verdicts</name>
    <message>
        <source>Unsupported</source>
        <translation>No admitido</translation>
    </message>
    <message>
        <source>Junk</source>
        <translation>Basura</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Omitido</translation>
    </message>
    <message>
        <source>Skipped: needs context</source>
        <translation>Omitido: falta contexto</translation>
    </message>
    <message>
        <source>Skipped: several intents</source>
        <translation>Omitido: varias intenciones</translation>
    </message>
    <message>
        <source>Skipped: other language</source>
        <translation>Omitido: otro idioma</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>Unsure</source>
        <translation>No sé</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>No: intent</source>
        <translation>No: intención</translation>
    </message>
    <message>
        <source>No: slots</source>
        <translation>No: slots</translation>
    </message>
    <message>
        <source>No: language</source>
        <translation>No: idioma</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::WelcomePage</name>
    <message>
        <source>Recent projects</source>
        <translation>Proyectos recientes</translation>
    </message>
    <message>
        <source>Gleaner</source>
        <translation>Gleaner</translation>
    </message>
    <message>
        <source>&amp;Try the demo</source>
        <translation>Probar la &amp;demo</translation>
    </message>
    <message>
        <source>&amp;New project…</source>
        <translation>&amp;Nuevo proyecto…</translation>
    </message>
    <message>
        <source>&amp;Open project…</source>
        <translation>Abrir &amp;proyecto…</translation>
    </message>
    <message>
        <source>Open on a &amp;server…</source>
        <translation>Abrir en un &amp;servidor…</translation>
    </message>
    <message>
        <source>Pick the utterances worth labelling, tag them, and export training data for your voice assistant or chatbot.</source>
        <translation>Elija los enunciados que vale la pena etiquetar, etiquételos y exporte datos de entrenamiento para su asistente de voz o chatbot.</translation>
    </message>
    <message>
        <source>The demo is synthetic: an assistant with five domains that needs labels for a new one, cinema.</source>
        <translation>La demo es sintética: un asistente con cinco dominios que necesita etiquetas para uno nuevo, cinema.</translation>
    </message>
    <message>
        <source>Demo</source>
        <translation>Demo</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::Words</name>
    <message>
        <source>New slot “%1”</source>
        <translation>Nuevo slot «%1»</translation>
    </message>
    <message>
        <source>New domain and intent “%1”</source>
        <translation>Dominio e intención nuevos «%1»</translation>
    </message>
    <message>
        <source>New intent “%1”</source>
        <translation>Nueva intención «%1»</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::WorkersView</name>
    <message>
        <source>Workers</source>
        <translation>Participantes</translation>
    </message>
    <message>
        <source>Release the id…</source>
        <translation>Liberar el ID…</translation>
    </message>
    <message>
        <source>Lets the worker go on in another browser.</source>
        <translation>Permite al participante seguir en otro navegador.</translation>
    </message>
    <message>
        <source>Worker</source>
        <translation>Participante</translation>
    </message>
    <message>
        <source>Nobody has worked on the job yet.</source>
        <translation>Nadie ha trabajado aún en la campaña.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln worker(s).</source>
        <translation>
            <numerusform>%Ln participante.</numerusform>
            <numerusform>%Ln participantes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Readmitir</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>Apartar</translation>
    </message>
    <message>
        <source>The work of %1 counts again.</source>
        <translation>El trabajo de %1 vuelve a contar.</translation>
    </message>
    <message>
        <source>The work of %1 no longer counts, and they get no more tasks.</source>
        <translation>El trabajo de %1 ya no cuenta, y no recibirá más tareas.</translation>
    </message>
    <message>
        <source>bringing back %1</source>
        <translation>la readmisión de %1</translation>
    </message>
    <message>
        <source>setting aside %1</source>
        <translation>la exclusión de %1</translation>
    </message>
    <message>
        <source>Release “%1”? The next browser that comes with this id takes it over.</source>
        <translation>¿Liberar «%1»? El próximo navegador que llegue con este ID se quedará con él.</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Liberar</translation>
    </message>
    <message>
        <source>%1 can go on in another browser.</source>
        <translation>%1 puede seguir en otro navegador.</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::Workspace</name>
    <message>
        <source>%1 Gleaner keeps what you have typed, and goes on trying.</source>
        <translation>%1 Gleaner conserva lo que escribió y sigue intentándolo.</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Proyecto</translation>
    </message>
    <message>
        <source>Desk</source>
        <translation>Mesa</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Datos</translation>
    </message>
    <message>
        <source>Schema</source>
        <translation>Esquema</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisión</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Equipo</translation>
    </message>
    <message>
        <source>Inbox</source>
        <translation>Buzón</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Crowd</source>
        <translation>Campañas</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>Auditoría</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importar…</translation>
    </message>
    <message>
        <source>Export training data…</source>
        <translation>Exportar datos…</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>Importando</translation>
    </message>
    <message>
        <source>Selecting</source>
        <translation>Seleccionando</translation>
    </message>
    <message>
        <source>Measuring</source>
        <translation>Midiendo</translation>
    </message>
    <message>
        <source>Editing</source>
        <translation>Editando</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Exportando</translation>
    </message>
    <message>
        <source>Writing back</source>
        <translation>Actualizando el bot</translation>
    </message>
    <message>
        <source>Work as someone else</source>
        <translation>Trabajar como otra persona</translation>
    </message>
    <message>
        <source>%1 (%L2)</source>
        <translation>%1 (%L2)</translation>
    </message>
    <message>
        <source>A guideline is not saved.</source>
        <translation>Hay una pauta sin guardar.</translation>
    </message>
    <message>
        <source>An edit is still running, and would be cancelled.</source>
        <translation>Aún hay una edición en curso, y se cancelaría.</translation>
    </message>
    <message>
        <source>The last answer is not saved yet.</source>
        <translation>La última respuesta aún no está guardada.</translation>
    </message>
    <message>
        <source>The desk has edits that are marked “Not saved”.</source>
        <translation>La mesa tiene cambios marcados como «Sin guardar».</translation>
    </message>
    <message>
        <source>An import or export is still running, and would be cancelled.</source>
        <translation>Aún hay una importación o exportación en curso, y se cancelaría.</translation>
    </message>
    <message>
        <source>Batch %1 is ready.</source>
        <translation>El lote %1 está listo.</translation>
    </message>
    <message>
        <source>Tag it now</source>
        <translation>Etiquetar ahora</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::WriteBackDialog</name>
    <message>
        <source>These are the first %L1 lines. The command write-back prints all.</source>
        <translation>Estas son las primeras %L1 líneas. El comando write-back las muestra todas.</translation>
    </message>
    <message>
        <source>It was changed in Gleaner too.</source>
        <translation>También se cambió en Gleaner.</translation>
    </message>
    <message>
        <source>Add generated rows too</source>
        <translation>Añadir también filas generadas</translation>
    </message>
    <message>
        <source>Diff</source>
        <translation>Diferencias</translation>
    </message>
    <message>
        <source>Changed in the bot</source>
        <translation>Cambiado en el bot</translation>
    </message>
    <message>
        <source>Write back</source>
        <translation>Actualizar el bot</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Other domains</source>
        <translation>Otros dominios</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Cambios</translation>
    </message>
    <message>
        <source>Write to the bot</source>
        <translation>Escribir en el bot</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Comparando…</translation>
    </message>
    <message>
        <source>This cannot be written back.</source>
        <translation>Esto no se puede escribir en el bot.</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Añadir %1</translation>
    </message>
    <message>
        <source>Add all</source>
        <translation>Añadir todos</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::WriteBackFlow</name>
    <message>
        <source>Only a lead can write back to a bot.</source>
        <translation>Solo un responsable puede actualizar un bot.</translation>
    </message>
    <message>
        <source>Another write-back is still running.</source>
        <translation>Aún hay otra actualización del bot en curso.</translation>
    </message>
    <message>
        <source>Import a Rasa bot or a Dialogflow agent first, to write back into it.</source>
        <translation>Importe primero un bot de Rasa o un agente de Dialogflow para poder actualizarlo.</translation>
    </message>
    <message>
        <source>Written to %1.</source>
        <translation>Escrito en %1.</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>The .gleaner file or postgresql:// address to open.</source>
        <translation>El archivo .gleaner o la dirección postgresql:// que se abrirá.</translation>
    </message>
</context>
<context>
    <name>notes</name>
    <message>
        <source>a negative</source>
        <translation>un negativo</translation>
    </message>
</context>
</TS>
